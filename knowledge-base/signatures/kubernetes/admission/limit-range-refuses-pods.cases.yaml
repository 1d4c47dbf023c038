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
    also: [pod-creation-refused, workload-short-of-replicas]
  - name: a quota, not a range
    expect: silent
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status: {conditions: [{type: ReplicaFailure, status: "True", message: "failed quota: team: must specify limits.memory"}]}
    also: [pod-creation-refused, quota-refuses-pods, workload-short-of-replicas]
