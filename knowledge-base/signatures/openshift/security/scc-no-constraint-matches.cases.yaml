format: 1
cases:
  - name: the pod wants root
    expect: match
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-7d9c6b8f5
        spec:
          replicas: 1
        status:
          replicas: 0
          readyReplicas: 0
          conditions:
            - type: ReplicaFailure
              status: 'True'
              reason: FailedCreate
              message: >-
                pods "cart-7d9c6b8f5-" is forbidden: unable to validate against any security context constraint: [provider
                "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser:
                Invalid value: 0]
              lastTransitionTime: 1h ago
    also: [pod-creation-refused, workload-short-of-replicas]
  - name: the pods were admitted later
    expect: silent
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ReplicaSet.apps
        name: shop/cart-7d9c6b8f5
        spec:
          replicas: 1
        status:
          replicas: 1
          readyReplicas: 1
          conditions: []
    events:
      - about: ReplicaSet.apps/shop/cart-7d9c6b8f5
        reason: FailedCreate
        message: >-
          Error creating: pods "cart-7d9c6b8f5-" is forbidden: unable to validate against any security context constraint:
          [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser:
          Invalid value: 0]
        count: 12
        first: 50m ago
        last: 1m ago
  - name: only the event was gathered
    expect: match
    origin: constructed
    version: 4.16.9
    events:
      - about: ReplicaSet.apps/shop/cart-7d9c6b8f5
        reason: FailedCreate
        message: >-
          Error creating: pods "cart-7d9c6b8f5-" is forbidden: unable to validate against any security context constraint:
          [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser:
          Invalid value: 0]
        count: 12
        first: 50m ago
        last: 1m ago
