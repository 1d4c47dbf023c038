format: 1
cases:
  - name: a probe fails now and then
    expect: match
    origin: constructed
    events: [{about: Pod/shop/cart-0, reason: Unhealthy, message: "Readiness probe failed: timeout", count: 80}]
  - name: it stopped an hour ago
    expect: silent
    origin: constructed
    events: [{about: Pod/shop/cart-0, reason: Unhealthy, message: "Readiness probe failed: timeout", count: 80, last: 1h ago}]
