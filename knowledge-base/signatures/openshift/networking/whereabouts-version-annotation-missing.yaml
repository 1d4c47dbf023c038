format: 1
id: whereabouts-version-annotation-missing
title: The network operator never reports the new version because an annotation is missing on Whereabouts
class: bug
severity: critical
product: openshift
affected: [">=4.12.18 <4.14", ">=4.17.40 <4.18", ">=4.18.19 <4.20"]
fixed_in: ["4.12.26", "4.13.5", "4.14.0 inferred", "4.17.49 inferred", "4.18.24", "4.19.9 inferred", "4.20.0 inferred"]
match:
  - object: [DaemonSet.apps, Deployment.apps]
    namespace: openshift-multus
    name: [whereabouts-reconciler, whereabouts-token-watcher, whereabouts-controller]
    where: "!('release.openshift.io/version' in self.annotations)"
  # The new operator has applied its manifests, so it will not add the annotation later.
  - object: DaemonSet.apps
    namespace: openshift-multus
    name: multus
    where: has(cluster.updatingTo) && self.annotations['release.openshift.io/version'] == cluster.updatingTo
  - object: ClusterOperator.config.openshift.io
    name: network
    where: self.status.versions.exists(v, v.name == 'operator' && v.version != cluster.updatingTo)
subjects: [object, clusterOperator]
group_by: cluster
cause: >-
  The network operator reports a version only when all its workloads have that version in the annotation
  release.openshift.io/version. Its own manifest of {{ object.name }} does not have the annotation, so the update never
  finishes, even when every pod is ready.
workaround:
  text: >-
    Update to a release with the fix. Adding the annotation manually should also let this update finish. This is inferred from
    the fix.
  commands:
    - oc get {{ object.target() }} -n openshift-multus -o yaml > {{ object.savedAs() }}
    - oc annotate {{ object.target() }} -n openshift-multus release.openshift.io/version={{ cluster.updatingTo }}
  risk: >-
    The annotation keeps this value, so a later update to a release without the fix stops in the same way.
  untested: true
refs:
  - OCPBUGS-15282
  - OCPBUGS-15476
  - OCPBUGS-15588
  - OCPBUGS-57643
  - OCPBUGS-60095
  - OCPBUGS-60795
  - OCPBUGS-74348
  - https://github.com/openshift/cluster-network-operator/pull/1851
  - https://github.com/openshift/cluster-network-operator/pull/2727
  - https://github.com/openshift/cluster-network-operator/pull/2762
  - https://github.com/openshift/cluster-network-operator/pull/2782
  - https://github.com/openshift/cluster-network-operator/pull/2888
source:
  wording:
    - openshift/cluster-network-operator@90a296e513:bindata/network/multus/multus.yaml
    - openshift/cluster-network-operator@f17bb7a589:pkg/controller/statusmanager/pod_status.go
  introduced_by:
    - openshift/cluster-network-operator@7f29be15e3
    - openshift/cluster-network-operator@b67c12e423
  fixed_by:
    - openshift/cluster-network-operator@64ab110f33
    - openshift/cluster-network-operator@618d519c21
    - openshift/cluster-network-operator@85cbec1b71
    - openshift/cluster-network-operator@29122af3ab
    - openshift/cluster-network-operator@f17bb7a589
    - openshift/cluster-network-operator@7aecd65a84
    - openshift/cluster-network-operator@d7e249ba7f
