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
      - {kind: Pod, name: shop/cart-0, metadata: {deletionTimestamp: 5s ago}, status: {phase: Running}}
