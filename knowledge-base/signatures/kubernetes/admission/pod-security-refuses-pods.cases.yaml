format: 1
cases:
  - name: a restricted namespace
    expect: match
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status:
          conditions:
            - {type: ReplicaFailure, status: "True", message: 'pods "cart" is forbidden: violates PodSecurity "restricted:latest": host namespaces (hostNetwork=true)'}
    also: [pod-creation-refused, workload-short-of-replicas]
  - name: an old ReplicaSet that is scaled down
    expect: silent
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 0}
        status: {conditions: [{type: ReplicaFailure, status: "True", message: 'violates PodSecurity "restricted:latest"'}]}
