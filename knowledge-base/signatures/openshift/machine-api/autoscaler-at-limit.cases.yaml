format: 1
cases:
  - name: the set is at the maximum
    expect: match
    origin: constructed
    objects:
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/a
        annotations: &limits
          machine.openshift.io/cluster-api-autoscaler-node-group-min-size: "1"
          machine.openshift.io/cluster-api-autoscaler-node-group-max-size: "4"
        spec: {replicas: 4}
  - name: it has room
    expect: silent
    origin: constructed
    objects:
      - {kind: MachineSet.machine.openshift.io, name: openshift-machine-api/a, annotations: *limits, spec: {replicas: 2}}
