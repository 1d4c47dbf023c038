format: 1
cases:
  - name: a webhook says no
    expect: match
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status:
          conditions: [{type: ReplicaFailure, status: "True", message: 'admission webhook "labels.example.com" denied the request: no owner label'}]
    mentions: labels.example.com
    also: [pod-creation-refused, workload-short-of-replicas]
  - name: a webhook does not answer
    expect: silent
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 1}
        status: {conditions: [{type: ReplicaFailure, status: "True", message: 'failed calling webhook "labels.example.com": EOF'}]}
    also: [pod-creation-refused, workload-short-of-replicas]
