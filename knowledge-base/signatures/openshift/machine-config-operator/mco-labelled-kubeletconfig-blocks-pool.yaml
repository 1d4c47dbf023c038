format: 1
id: mco-labelled-kubeletconfig-blocks-pool
title: The KubeletConfig {{ config }} prevents the MachineConfigPool {{ pool }} from getting a new configuration
summary: A KubeletConfig with a role label prevents a MachineConfigPool from getting a new configuration
class: bug
severity: warning
product: openshift
affected: [">=4.14.47 <4.15", ">=4.15.45 <4.16", ">=4.16.31 <4.17", ">=4.17.12 <4.19"]
fixed_in: ["4.14.51", "4.15.49", "4.16.38", "4.17.23", "4.18.6", "4.19.0"]
match:
  - log: 'Error syncing machineconfigpool <pool>: status for KubeletConfig <config> is being reported for 0, expecting'
    namespace: openshift-machine-config-operator
    pod: machine-config-controller-*
  - object: KubeletConfig.machineconfiguration.openshift.io
    name: "{{ config }}"
    where: self.status.observedGeneration.orValue(0) == 0
subjects:
  - kubeletConfig
  - ref('MachineConfigPool.machineconfiguration.openshift.io', '', pool)
group_by: "{{ config }}"
fresh: 30m
critical_if: has(cluster.updatingTo)
cause: >-
  Before it renders a pool, the controller waits for every KubeletConfig whose own labels match the pool's machineConfigSelector
  to report its generation. The affected releases never write status.observedGeneration, so the wait never ends, and no change
  reaches the pool.
workaround:
  text: >-
    Update to a release with the fix. If an update is already stuck, removing the matching label (usually
    machineconfiguration.openshift.io/role) from the KubeletConfig's own metadata should end the wait. This is inferred from the
    code. Do not change its machineConfigPoolSelector.
  commands:
    - oc get kubeletconfig {{ config }} --show-labels
  untested: true
refs:
  - OCPBUGS-52213
  - OCPBUGS-53110
  - OCPBUGS-53186
  - OCPBUGS-53434
  - OCPBUGS-54176
  - OCPBUGS-54228
  - MCO-1585
  - https://github.com/openshift/machine-config-operator/pull/4900
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.18.5-LabeledMachineConfigAndContainerRuntimeConfigBlocksMCO.yaml
source:
  wording:
    - openshift/machine-config-operator@b05eb03a96:pkg/apihelpers/apihelpers.go
    - openshift/machine-config-operator@b05eb03a96:pkg/controller/render/render_controller.go
  introduced_by: openshift/machine-config-operator@daef1c6684
  fixed_by:
    - openshift/machine-config-operator@adafd58169
    - openshift/machine-config-operator@afbd4c6e8c
    - openshift/machine-config-operator@1d0d635f2e
    - openshift/machine-config-operator@186b988e0d
    - openshift/machine-config-operator@7cd36b9b8b
    - openshift/machine-config-operator@555364e989
