format: 1
cases:
  - name: the ServiceAccount was deleted
    expect: match
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status:
          conditions:
            - {type: ReplicaFailure, status: "True", message: 'pods "cart-6d5f9c7b8-" is forbidden: error looking up service account shop/cart: serviceaccount "cart" not found'}
    mentions: ServiceAccount shop/cart is missing
    also: [pod-creation-refused, workload-short-of-replicas]
  - name: the ReplicaSet has its pod
    expect: silent
    origin: constructed
    objects: [{kind: ReplicaSet.apps, name: shop/cart-6d5f9c7b8, spec: {replicas: 1}, status: {replicas: 1}}]
    also: workload-short-of-replicas
