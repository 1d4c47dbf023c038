format: 1
cases:
  - name: the MachineConfig is gone
    expect: match
    origin: constructed
    version: '4.17.18'
    objects:
      - kind: ContainerRuntimeConfig.machineconfiguration.openshift.io
        name: pids-limit
        metadata: {finalizers: [99-worker-generated-containerruntime-1]}
      - {kind: MachineConfig.machineconfiguration.openshift.io, name: 00-worker}
    logs:
      openshift-machine-config-operator/machine-config-controller-6c9d7f5b84-t2w8x/machine-config-controller: |
        [20m ago x19] E0601 11:40:00.5 1 container_runtime_config_controller.go:390] Error syncing containerruntimeconfig pids-limit: error getting MachineConfig 99-worker-generated-containerruntime-1: machineconfig.machineconfiguration.openshift.io "99-worker-generated-containerruntime-1" not found
    mentions: [pids-limit, 99-worker-generated-containerruntime-1]
    also: update-risk-exposure
  - name: the MachineConfig exists
    expect: silent
    origin: constructed
    version: '4.17.18'
    objects:
      - kind: ContainerRuntimeConfig.machineconfiguration.openshift.io
        name: pids-limit
        metadata: {finalizers: [99-worker-generated-containerruntime-1]}
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-generated-containerruntime-1
    logs:
      openshift-machine-config-operator/machine-config-controller-6c9d7f5b84-t2w8x/machine-config-controller: |
        [20m ago x19] E0601 11:40:00.5 1 container_runtime_config_controller.go:390] Error syncing containerruntimeconfig pids-limit: error getting MachineConfig 99-worker-generated-containerruntime-1: machineconfig.machineconfiguration.openshift.io "99-worker-generated-containerruntime-1" not found
    also: update-risk-exposure
