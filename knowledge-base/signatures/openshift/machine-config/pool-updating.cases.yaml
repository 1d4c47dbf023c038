format: 1
cases:
  - name: a rollout is under way
    expect: match
    update: at-risk
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          machineCount: 9
          updatedMachineCount: 6
          conditions:
          - {type: Updating, status: 'True', lastTransitionTime: 2h ago}
    severity: info
  - name: it waits for a node that has stopped reporting
    expect: match
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        spec:
          nodeSelector: {}
        status:
          machineCount: 1
          updatedMachineCount: 1
          conditions:
          - {type: Updating, status: 'True', lastTransitionTime: 5h ago}
      - {kind: Node, name: compute-4, status: {conditions: [{type: Ready, status: "Unknown", lastTransitionTime: 5h ago}]}}
    root: node-not-ready
    also: node-not-ready
  - name: no node has finished in hours
    expect: match
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          machineCount: 9
          updatedMachineCount: 0
          conditions:
          - {type: Updating, status: 'True', lastTransitionTime: 5h ago}
    severity: warning
  - name: it has finished
    expect: silent
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
          - {type: Updating, status: 'False', lastTransitionTime: 5h ago}
  - name: a cordoned node takes its only place
    expect: match
    update: blocked
    origin: constructed
    objects:
      - &pool
        kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        spec: {nodeSelector: {}}
        status: {machineCount: 1, updatedMachineCount: 1, conditions: [{type: Updating, status: 'True', lastTransitionTime: 4d ago}]}
      - &cordoned {kind: Node, name: compute-4, spec: {unschedulable: true}, status: {conditions: [{type: Ready, status: "True"}]}}
    root: node-cordoned
    also: node-cordoned
  - name: it has a second place
    expect: match
    update: at-risk
    origin: constructed
    objects: [{<<: *pool, spec: {nodeSelector: {}, maxUnavailable: 2}}, *cordoned]
    root: node-cordoned
    also: node-cordoned
