format: 1
cases:
  - name: no replicas
    expect: match
    origin: constructed
    objects: [{kind: Deployment.apps, name: shop/cart, spec: {replicas: 0}}]
    severity: info
  - name: an old ReplicaSet
    expect: silent
    origin: constructed
    objects: [{kind: ReplicaSet.apps, name: shop/cart-6d5f9c7b8, spec: {replicas: 0}}]
