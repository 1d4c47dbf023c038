format: 1
id: mco-ctrcfg-stale-finalizer
title: A ContainerRuntimeConfig's finalizer refers to the deleted MachineConfig {{ generated }}
summary: A ContainerRuntimeConfig's finalizer refers to a deleted MachineConfig
class: bug
severity: warning
product: openshift
affected: ">=4.17.11 <4.18"
fixed_in: "4.17.25"
match:
  - log: "could not determine final runtime config for pool <_>: error getting MachineConfig <generated>: <...>not found"
    namespace: openshift-machine-config-operator
    pod: machine-config-controller*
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
  The controller reads each MachineConfig that the finalizers of {{ config.name.orValue('the ContainerRuntimeConfig') }} refer
  to. An earlier cleanup deleted this MachineConfig but did not remove its finalizer. So every sync fails, which blocks updates.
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
source:
  wording: openshift/machine-config-operator@95ff6412be:pkg/controller/container-runtime-config/container_runtime_config_controller.go
  introduced_by: openshift/machine-config-operator@d7c30c8b04
  fixed_by: openshift/machine-config-operator@95ff6412be
