format: 1
cases:
  - name: the pod has gone
    expect: match
    origin: constructed
    objects:
      - &pool {kind: IPPool.whereabouts.cni.cncf.io, name: openshift-multus/192.0.2.0-24, spec: {range: 192.0.2.0/24, allocations: {"7": {podref: shop/cart-0}}}}
    listed: Pod/shop
    mentions: shop/cart-0
  - name: the pod exists
    expect: silent
    origin: constructed
    objects: [*pool, {kind: Pod, name: shop/cart-0}]
