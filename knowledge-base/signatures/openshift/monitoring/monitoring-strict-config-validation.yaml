format: 1
id: monitoring-strict-config-validation
title: The monitoring operator rejects its configuration
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: monitoring
    condition: [Degraded=True, Available=False, Upgradeable=False]
    says:
      - failed to parse data at key "
      - monitoring configuration in "<_>" could not be parsed
    where: '!message.contains(''apiVersion=v1 is no longer supported'')'
cause: >-
  A monitoring ConfigMap has content that cannot be parsed. From 4.18 this includes mistakes that earlier releases ignored. The
  operator applies no changes until the ConfigMap is fixed.
workaround:
  text: Correct or remove that field in the ConfigMap. Field names are case-sensitive.
  commands:
    - oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml
    - oc get configmap user-workload-monitoring-config -n openshift-user-workload-monitoring -o yaml
  untested: true
refs:
  - OCPBUGS-42671
  - https://github.com/openshift/cluster-monitoring-operator/pull/2436
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.18.0-rc.1-CMOSuddenStrictConfigValidation.yaml
