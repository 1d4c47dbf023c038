format: 1
cases:
  - name: the set is at the maximum
    expect: match
    origin: constructed
    objects:
      - &scaler {kind: MachineAutoscaler.autoscaling.openshift.io, name: openshift-machine-api/a, spec: {minReplicas: 1, maxReplicas: 4, scaleTargetRef: {name: a}}}
      - {kind: MachineSet.machine.openshift.io, name: openshift-machine-api/a, spec: {replicas: 4}}
  - name: it has room
    expect: silent
    origin: constructed
    objects:
      - *scaler
      - {kind: MachineSet.machine.openshift.io, name: openshift-machine-api/a, spec: {replicas: 2}}
