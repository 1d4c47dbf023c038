format: 1
cases:
  - name: it lasts
    expect: match
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = failed to configure pod interface: timed
          out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:1f [10.128.2.31/23]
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
  - name: a retry worked
    expect: silent
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = failed to configure pod interface: timed
          out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:1f [10.128.2.31/23]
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
