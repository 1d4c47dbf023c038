format: 1
cases:
  - name: one pod is astray
    expect: match
    origin: constructed
    objects: [{kind: DaemonSet.apps, name: shop/agent, status: {numberMisscheduled: 1}}]
  - name: none is
    expect: silent
    origin: constructed
    objects: [{kind: DaemonSet.apps, name: shop/agent, status: {numberMisscheduled: 0}}]
