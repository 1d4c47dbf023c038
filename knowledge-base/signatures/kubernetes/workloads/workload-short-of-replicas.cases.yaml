format: 1
cases:
  - name: none of two, for an hour
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        spec: {replicas: 2}
        status: {conditions: [{type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: 1h ago}]}
    mentions: has 0 of 2 pods ready
    severity: critical
  - name: a rollout under way
    expect: match
    origin: constructed
    objects:
      - {kind: Deployment.apps, name: shop/cart, spec: {replicas: 2, selector: {matchLabels: {app: cart}}}, status: {readyReplicas: 1}}
      - {kind: Pod, name: shop/cart-6d5f9c7b8-x2x9q, labels: {app: cart}, metadata: {creationTimestamp: 1m ago}, status: {phase: Pending}}
    severity: info
  - name: a DaemonSet that wants no node
    expect: silent
    origin: constructed
    objects: [{kind: DaemonSet.apps, name: shop/agent, status: {desiredNumberScheduled: 0, numberReady: 0}}]
