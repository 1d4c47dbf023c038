format: 1
id: mco-ctrcfg-stale-finalizer
title: A ContainerRuntimeConfig's finalizer names the deleted MachineConfig {{ generated }}
summary: A ContainerRuntimeConfig's finalizer names a deleted MachineConfig
class: bug
severity: warning
confidence: possible
product: openshift
fixed_in: "4.17.25"
merged:
  - {branch: "4.17", date: "2025-04-02", ref: OCPBUGS-52188}
match:
  - any:
      - object: ContainerRuntimeConfig.machineconfiguration.openshift.io
        says: "error getting MachineConfig <generated>: "
        generic: true
      - log: "error getting MachineConfig <generated>: "
        namespace: openshift-machine-config-operator
        pod: machine-config-controller*
        generic: true
  - object: ContainerRuntimeConfig.machineconfiguration.openshift.io
    as: config
    where: >-
      generated in self.metadata.finalizers && !present(ref('MachineConfig.machineconfiguration.openshift.io', '',
      generated))
subjects:
  - config
  - >-
    [ref('ClusterOperator.config.openshift.io', '', 'machine-config')].filter(o,
    o.complaints().matches('(?i)containerruntime'))
critical_if: has(cluster.updatingTo)
cause: >-
  The controller fetches each MachineConfig that the finalizers of {{ config.name }} name. An earlier clean-up deleted
  this one and left its finalizer, so every sync fails, and that blocks an update.
workaround:
  text: Update to a release with the fix, or remove that one name from the finalizers.
  commands:
    - oc get containerruntimeconfig {{ config.name }} -o jsonpath='{.metadata.finalizers}'
  untested: true
refs:
  - OCPBUGS-52188
  - OCPNODE-3119
  - https://github.com/openshift/machine-config-operator/pull/4957
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.17.24-MCOContainerRuntimeConfigStaleFinalizer.yaml
