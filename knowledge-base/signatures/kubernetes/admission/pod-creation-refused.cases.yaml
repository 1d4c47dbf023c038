format: 1
cases:
  - name: a DaemonSet has only an event
    expect: match
    origin: constructed
    objects:
      - {kind: DaemonSet.apps, name: shop/agent, status: {currentNumberScheduled: 0, desiredNumberScheduled: 3}}
    events: &refused
      - {about: DaemonSet.apps/shop/agent, reason: FailedCreate, message: 'Error creating: pods "agent-" is forbidden: not today'}
    mentions: not today
    also: workload-short-of-replicas
  - name: the pods came later
    expect: silent
    origin: constructed
    objects:
      - {kind: DaemonSet.apps, name: shop/agent, status: {currentNumberScheduled: 3, desiredNumberScheduled: 3}}
    events: *refused
    also: workload-short-of-replicas
