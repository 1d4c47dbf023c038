format: 1
cases:
  - name: cordoned, with no harm done
    expect: match
    origin: constructed
    objects: [{kind: Node, name: w0, spec: {unschedulable: true}}]
    severity: info
  - name: only tainted
    expect: silent
    origin: constructed
    objects: [{kind: Node, name: m0, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}}]
