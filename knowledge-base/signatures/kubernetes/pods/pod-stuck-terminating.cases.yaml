format: 1
cases:
  - name: a finalizer holds it
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, metadata: {deletionTimestamp: 1h ago, finalizers: [example.com/drain]}, status: {phase: Running}}
    mentions: example.com/drain
  - name: within its grace period
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, metadata: {deletionTimestamp: "2025-06-01T12:00:25Z", deletionGracePeriodSeconds: 30}, status: {phase: Running}}
  - name: just past its grace period
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, metadata: {deletionTimestamp: 5s ago, deletionGracePeriodSeconds: 30}, status: {phase: Running}}
    severity: info
