format: 1
cases:
  - name: memory is used up
    expect: match
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 2}
        status:
          conditions:
            - type: ReplicaFailure
              status: "True"
              message: 'pods "cart-6d5f9c7b8-x2x9q" is forbidden: exceeded quota: team, requested: requests.memory=50Mi, used: requests.memory=0, limited: requests.memory=10Mi'
    mentions: ResourceQuota shop/team
    also: [pod-creation-refused, workload-short-of-replicas]
  - name: refused for another reason
    expect: silent
    origin: constructed
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-6d5f9c7b8
        spec: {replicas: 2}
        status: {conditions: [{type: ReplicaFailure, status: "True", message: 'pods "cart" is forbidden: not today'}]}
    also: [pod-creation-refused, workload-short-of-replicas]
