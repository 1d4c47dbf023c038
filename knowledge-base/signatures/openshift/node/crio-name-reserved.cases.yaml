format: 1
cases:
  - name: again and again
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-1}, status: {phase: Pending}}
    events:
      - about: Pod/shop/cart-0
        reason: Failed
        message: 'Error: Kubelet may be retrying requests that are timing out in CRI-O due to system load: error reserving
          ctr name k8s_app_cart-0_shop_4c1e_0 for id 9f2a77: name is reserved'
        count: 12
    mentions: describe node worker-1
  - name: only once
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-1}, status: {phase: Pending}}
    events:
      - about: Pod/shop/cart-0
        reason: Failed
        message: 'Error: error reserving ctr name k8s_app_cart-0_shop_4c1e_0 for id 9f2a77: name is reserved'
        count: 1
    also: pod-cannot-start
