format: 1
cases:
  - name: evicted yesterday
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        status: {phase: Failed, reason: Evicted, message: "The node was low on resource: ephemeral-storage.", startTime: 1d ago}
    severity: info
  - name: it failed by itself
    expect: silent
    origin: constructed
    objects: [{kind: Pod, name: shop/report-1, status: {phase: Failed}}]
