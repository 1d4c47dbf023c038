format: 1
cases:
  - name: with nothing pending
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: MachineConfigPool.machineconfiguration.openshift.io, name: worker, spec: {paused: true}, status: {machineCount: 3}}
    update: blocked
  - name: it is not paused
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: MachineConfigPool.machineconfiguration.openshift.io, name: worker, spec: {paused: false}, status: {machineCount: 3}}
  - name: it has no nodes
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: MachineConfigPool.machineconfiguration.openshift.io, name: worker, spec: {paused: true}, status: {machineCount: 0}}
  - name: a node's pool was lost from the bundle
    expect: undetermined
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: MachineConfigPool.machineconfiguration.openshift.io, name: master, status: {machineCount: 3}}
      - &node {kind: Node, name: worker-0, annotations: {machineconfiguration.openshift.io/desiredConfig: rendered-worker-2b}}
  - name: a node's pool is there
    expect: silent
    origin: constructed
    version: 4.16.3
    objects: [{kind: MachineConfigPool.machineconfiguration.openshift.io, name: worker, status: {machineCount: 1}}, *node]
