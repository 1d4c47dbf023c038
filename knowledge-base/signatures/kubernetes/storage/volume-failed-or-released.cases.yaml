format: 1
cases:
  - name: kept after its claim
    expect: match
    origin: constructed
    objects: [{kind: PersistentVolume, name: pv1, status: {phase: Released}}]
    severity: info
  - name: available
    expect: silent
    origin: constructed
    objects: [{kind: PersistentVolume, name: pv1, status: {phase: Available}}]
