format: 1
cases:
  - name: a rollout is under way
    expect: match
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
