format: 1
cases:
  - name: policy none
    expect: match
    origin: constructed
    objects:
      - kind: VirtualMachineInstanceMigration.kubevirt.io
        name: vms/move-1
        spec:
          vmiName: db
        status:
          phase: Failed
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          domain:
            cpu:
              numa:
                guestMappingPassthrough: {}
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: cpu
        spec:
          kubeletConfig:
            topologyManagerPolicy: none
  - name: policy best-effort
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachineInstanceMigration.kubevirt.io
        name: vms/move-1
        spec:
          vmiName: db
        status:
          phase: Failed
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          domain:
            cpu:
              numa:
                guestMappingPassthrough: {}
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: cpu
        spec:
          kubeletConfig:
            topologyManagerPolicy: best-effort
    also: custom-resource-failing
