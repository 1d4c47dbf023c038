format: 1
cases:
  - name: a full disk
    expect: match
    origin: constructed
    objects: [{kind: Node, name: w0, status: {conditions: [{type: DiskPressure, status: "True", reason: KubeletHasDiskPressure}]}}]
  - name: a lost node knows nothing of its pressure
    expect: silent
    origin: constructed
    objects: [{kind: Node, name: w0, status: {conditions: [{type: DiskPressure, status: Unknown}]}}]
