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
          Failed to create pod sandbox: rpc error: code = Unknown desc = have you checked that your default network
          is ready? still waiting for readinessindicatorfile @ /host/run/multus/cni/net.d/10-ovn-kubernetes.conf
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
    mentions: worker-1
  - name: it passed after a boot
    expect: silent
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = have you checked that your default network
          is ready? still waiting for readinessindicatorfile @ /host/run/multus/cni/net.d/10-ovn-kubernetes.conf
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
