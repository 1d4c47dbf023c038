format: 1
cases:
  - name: 48 characters
    expect: match
    origin: constructed
    objects:
      - kind: VirtualMachineInstanceMigration.kubevirt.io
        name: vms/move-1
        spec:
          vmiName: billing-database-primary-frankfurt-production-01
        status:
          phase: Failed
  - name: 47 characters
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachineInstanceMigration.kubevirt.io
        name: vms/move-1
        spec:
          vmiName: billing-database-primary-frankfurt-production-1
        status:
          phase: Failed
    also: custom-resource-failing
