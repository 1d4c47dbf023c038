format: 1
cases:
  - name: the drain is refused
    expect: match
    origin: constructed
    logs:
      openshift-machine-config-operator/machine-config-controller-6d8f7b9c5-x4k2p/machine-config-controller: |
        [5m ago x4] error when evicting pods/"virt-launcher-db-x4k2p" -n "vms": admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: VMI db is configured with an eviction strategy but is not live-migratable
    mentions: db-root
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          evictionStrategy: LiveMigrate
        status:
          phase: Running
          nodeName: worker-1
          conditions:
            - type: LiveMigratable
              status: 'False'
              message: >-
                cannot migrate VMI: PVC db-root is not shared, live migration requires that all PVCs must be shared (using
                ReadWriteMany access mode)
              lastTransitionTime: 50m ago
  - name: its node is cordoned
    expect: match
    origin: constructed
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          evictionStrategy: LiveMigrate
        status:
          phase: Running
          nodeName: worker-1
          conditions:
            - type: LiveMigratable
              status: 'False'
              message: >-
                cannot migrate VMI: PVC db-root is not shared, live migration requires that all PVCs must be shared (using
                ReadWriteMany access mode)
              lastTransitionTime: 50m ago
      - kind: Node
        name: worker-1
        spec:
          unschedulable: true
      - kind: Node
        name: worker-2
    also: node-cordoned
  - name: an ordinary evacuation
    expect: silent
    origin: constructed
    logs:
      openshift-machine-config-operator/machine-config-controller-6d8f7b9c5-x4k2p/machine-config-controller: |
        [5m ago x4] denied the request: Eviction triggered evacuation of VMI "vms/web"
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          evictionStrategy: None
        status:
          phase: Running
          nodeName: worker-1
          conditions:
            - type: LiveMigratable
              status: 'False'
              message: >-
                cannot migrate VMI: PVC db-root is not shared, live migration requires that all PVCs must be shared (using
                ReadWriteMany access mode)
              lastTransitionTime: 50m ago
