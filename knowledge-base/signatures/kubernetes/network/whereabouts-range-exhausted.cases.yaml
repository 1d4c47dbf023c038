format: 1
cases:
  - name: the pod gets no address
    expect: match
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = error at storage engine: Could not allocate
          IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28 / excludeRanges: []
        count: 12
        first: 50m ago
        last: 1m ago
    objects:
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
    mentions: 192.0.2.1
  - name: it got one later
    expect: silent
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = error at storage engine: Could not allocate
          IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28 / excludeRanges: []
        count: 12
        first: 50m ago
        last: 1m ago
    objects:
      - kind: Pod
        name: shop/cart-0
        status:
          phase: Running
          conditions:
            - {type: Ready, status: 'True', lastTransitionTime: 50m ago}
