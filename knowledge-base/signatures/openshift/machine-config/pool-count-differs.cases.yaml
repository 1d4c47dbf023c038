format: 1
cases:
  - name: a node is gone
    expect: match
    origin: constructed
    objects:
      - &pool {kind: MachineConfigPool.machineconfiguration.openshift.io, name: worker, spec: {nodeSelector: {matchLabels: {role: worker}}}, status: {machineCount: 2}}
      - &node {kind: Node, name: compute-4, labels: {role: worker}}
  - name: both are there
    expect: silent
    origin: constructed
    objects: [*pool, *node, {kind: Node, name: compute-5, labels: {role: worker}}]
