format: 1
cases:
  - name: two apps and one database
    expect: match
    origin: constructed
    objects:
      - &cart
        kind: Pod
        name: shop/cart-0
        status: &crashing {phase: Running, containerStatuses: [{name: app, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]}
      - &till {kind: Pod, name: shop/till-0, status: *crashing}
    logs:
      shop/cart-0/app/previous: "fatal: dial tcp 192.0.2.7:5432: i/o timeout"
      shop/till-0/app/previous: "error opening store: dial tcp 192.0.2.7:5432: connect: no route to host"
    mentions: "cannot reach 192.0.2.7:5432"
    also: pod-crash-looping
  - name: each fails on its own sidecar
    expect: silent
    origin: constructed
    objects: [*cart, *till]
    logs:
      shop/cart-0/app/previous: "fatal: dial tcp 127.0.0.1:5432: connect: connection refused"
      shop/till-0/app/previous: "fatal: dial tcp 127.0.0.1:5432: connect: connection refused"
    also: pod-crash-looping
