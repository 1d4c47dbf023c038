format: 1
cases:
  - name: below the minimum
    expect: match
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status:
          conditions:
            - {type: ReplicaFailure, status: "True", message: 'pods "cart" is forbidden: minimum memory usage per Container is 1Gi, but request is 50Mi'}
  - name: a quota, not a range
    expect: silent
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status: {conditions: [{type: ReplicaFailure, status: "True", message: "failed quota: team: must specify limits.memory"}]}
    also: quota-refuses-pods
