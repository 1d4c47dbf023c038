format: 1
cases:
  - name: its machine failed
    expect: match
    origin: constructed
    objects:
      - &set {kind: MachineSet.machine.openshift.io, name: openshift-machine-api/compute-a, spec: {replicas: 1}, status: {replicas: 1}}
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/compute-a-x7k2p
        owner: MachineSet.machine.openshift.io/compute-a
        status: {phase: Failed}
    root: machine-not-running
    also: machine-not-running
  - name: it has just been scaled up
    expect: match
    origin: constructed
    objects:
      - *set
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/compute-a-x7k2p
        owner: MachineSet.machine.openshift.io/compute-a
        metadata: {creationTimestamp: 3m ago}
        status: {phase: Provisioned}
    severity: info
    also: machine-not-running
  - name: it is scaled to zero
    expect: silent
    origin: constructed
    objects:
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/compute-a
        spec: {replicas: 0}
        status: {replicas: 0}
