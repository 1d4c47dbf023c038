format: 1
id: monitoring-alertmanager-v1-api
title: The monitoring configuration uses the v1 API of Alertmanager
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: monitoring
    condition: [Degraded=True, Available=False, Upgradeable=False]
    says: apiVersion=v1 is no longer supported
cause: >-
  An entry of additionalAlertmanagerConfigs uses API v1, which Prometheus 3 in OpenShift 4.19 does not support. From 4.18.19,
  the operator blocks the update because of this.
workaround:
  text: Make sure that the external Alertmanager serves v2, then change apiVersion to v2 in the ConfigMap.
  commands:
    - oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml
    - oc get configmap user-workload-monitoring-config -n openshift-user-workload-monitoring -o yaml
refs:
  - https://github.com/openshift/cluster-monitoring-operator/pull/2591
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.19.3-AlertmanagerV1NotSupported.yaml
source:
  wording: openshift/cluster-monitoring-operator@7309caa18c:pkg/manifests/config.go
