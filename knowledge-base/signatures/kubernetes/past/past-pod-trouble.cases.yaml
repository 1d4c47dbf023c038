format: 1
cases:
  - name: a pull that failed for ten minutes
    expect: match
    origin: constructed
    since: 4h ago
    events:
      - {about: Pod/shop/cart-0, reason: Failed, message: 'Failed to pull image "registry.example.com/app:2": manifest unknown', first: 3h ago, last: 170m ago}
      - {about: Pod/shop/cart-0, reason: Failed, message: 'Error: ImagePullBackOff', first: 3h ago, last: 160m ago}
    severity: warning
    mentions: [could not pull, manifest unknown]
  - name: with its node
    expect: match
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-0}}
    events:
      - {about: Node/worker-0, reason: NodeNotReady, message: 'Node worker-0 status is now: NodeNotReady', first: 3h ago, last: 170m ago, type: Normal}
      - {about: Pod/shop/cart-0, reason: NodeNotReady, message: 'Node is not ready', first: 3h ago, last: 170m ago}
    also: past-node-not-ready
    root: past-node-not-ready
  - name: it was evicted, and is gone
    expect: match
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Node, name: worker-0}
    events:
      - {about: Node/worker-0, reason: NodeNotReady, message: 'Node worker-0 status is now: NodeNotReady', first: 3h ago, last: 3h ago, type: Normal}
      - {about: Pod/shop/cart-0, reason: NodeNotReady, message: 'Node is not ready', first: 179m ago, last: 170m ago}
    also: past-node-not-ready
    root: past-node-not-ready
  - name: a probe that failed for a moment
    expect: match
    origin: constructed
    since: 4h ago
    events:
      - {about: Pod/shop/cart-0, reason: Unhealthy, message: 'Readiness probe failed: connection refused', first: 3h ago, last: 179m ago}
    severity: info
  - name: it started
    expect: silent
    origin: constructed
    since: 4h ago
    events:
      - {about: Pod/shop/cart-0, reason: Started, message: 'Started container cart', first: 3h ago, last: 170m ago, type: Normal}
