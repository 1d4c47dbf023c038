format: 1
cases:
  - name: one node, being drained
    expect: match
    origin: constructed
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          evictionStrategy: LiveMigrate
        status:
          phase: Running
      - kind: Node
        name: sno.example.com
        spec:
          unschedulable: true
    operators:
      openshift-cnv/kubevirt-hyperconverged-operator: 4.10.2
    also: node-cordoned
  - name: two nodes
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          evictionStrategy: LiveMigrate
        status:
          phase: Running
      - kind: Node
        name: sno.example.com
        spec:
          unschedulable: true
      - kind: Node
        name: worker-1
    operators:
      openshift-cnv/kubevirt-hyperconverged-operator: 4.10.2
    also: node-cordoned
  - name: a fixed release
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: vms/db
        spec:
          evictionStrategy: LiveMigrate
        status:
          phase: Running
      - kind: Node
        name: sno.example.com
        spec:
          unschedulable: true
    operators:
      openshift-cnv/kubevirt-hyperconverged-operator: 4.11.0
    also: node-cordoned
