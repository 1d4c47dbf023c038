format: 1
id: aws-cloud-conf-configmap-missing
title: The update to 4.19 needs a cloud-conf ConfigMap that this old AWS cluster does not have
class: bug
severity: critical
product: openshift
affected: "4.19"
fixed_in: ["4.19.10", "4.20.0"]
match:
  - where: >-
      cluster.platform == 'AWS' && inRange(cluster.installedVersion, '<4.14') &&
      !inRange(cluster.updatingTo, '>=4.19.10')
  # A hosted cluster runs this controller in its management cluster, and never has the ConfigMap.
  - where: "!(cluster.topology == 'External')"
  - missing: ConfigMap
    namespace: openshift-cloud-controller-manager
    name: cloud-conf
subjects:
  - configMap
  - >-
    [ref('ClusterOperator.config.openshift.io', '', 'cloud-controller-manager'), ref('Deployment.apps',
    'openshift-cloud-controller-manager', 'aws-cloud-controller-manager')].filter(o, present(o))
cause: >-
  AWS clusters that were installed with 4.13 or earlier do not have this ConfigMap. This cluster was installed with
  {{ cluster.installedVersion }}. Early 4.19 releases require the ConfigMap, so the cloud controller manager does not roll out
  and the update gets stuck.
workaround:
  text: Change the target of the update to a release with the fix, which provides a default.
  commands:
    - oc get configmaps,pods -n openshift-cloud-controller-manager
  untested: true
refs:
  - OCPBUGS-59251
  - OCPBUGS-60950
  - OCPCLOUD-3052
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/404
  - https://github.com/openshift/cluster-cloud-controller-manager-operator/pull/412
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.9-NoCloudConfConfigMap.yaml
source:
  wording: openshift/cluster-cloud-controller-manager-operator@68b46d78d8:pkg/controllers/cloud_config_sync_controller.go
  fixed_by:
    - openshift/cluster-cloud-controller-manager-operator@e355ad389d
    - openshift/cluster-cloud-controller-manager-operator@68b46d78d8
