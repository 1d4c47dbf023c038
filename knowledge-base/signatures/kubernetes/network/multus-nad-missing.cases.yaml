format: 1
cases:
  - name: the pod is stuck
    expect: match
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = cannot find a network-attachment-definition
          (storage-net) in namespace (shop): not found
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
    mentions: storage-net
  - name: the pod has started since
    expect: silent
    origin: constructed
    version: 4.16.9
    events:
      - about: Pod/shop/cart-0
        reason: FailedCreatePodSandBox
        message: >-
          Failed to create pod sandbox: rpc error: code = Unknown desc = cannot find a network-attachment-definition
          (storage-net) in namespace (shop): not found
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
