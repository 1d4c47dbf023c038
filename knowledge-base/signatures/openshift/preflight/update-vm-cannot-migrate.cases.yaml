format: 1
cases:
  - name: its disk is not shared
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: shop/db
        spec: {evictionStrategy: LiveMigrate}
        status: {phase: Running, conditions: [{type: LiveMigratable, status: "False", message: PVC db is not shared}]}
    update: blocked
    mentions: not shared
  - name: it may be shut down
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: shop/db
        spec: {evictionStrategy: LiveMigrateIfPossible}
        status: {phase: Running, conditions: [{type: LiveMigratable, status: "False", message: PVC db is not shared}]}
  - name: it can migrate
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: VirtualMachineInstance.kubevirt.io
        name: shop/db
        spec: {evictionStrategy: LiveMigrate}
        status: {phase: Running, conditions: [{type: LiveMigratable, status: "True", message: PVC db is not shared}]}
  - name: the cluster's default applies
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - &plain
        kind: VirtualMachineInstance.kubevirt.io
        name: shop/db
        status: {phase: Running, conditions: [{type: LiveMigratable, status: "False"}]}
      - {kind: KubeVirt.kubevirt.io, name: openshift-cnv/kubevirt, spec: {configuration: {evictionStrategy: LiveMigrate}}}
  - name: the cluster's default was not gathered
    expect: undetermined
    origin: constructed
    version: 4.16.3
    listed: VirtualMachineInstance.kubevirt.io
    objects: [*plain]
