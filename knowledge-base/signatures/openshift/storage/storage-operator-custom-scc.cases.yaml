format: 1
cases:
  - name: a custom SCC
    expect: match
    origin: constructed
    version: 4.12.4
    objects:
      - kind: Pod
        name: openshift-cluster-storage-operator/cluster-storage-operator-8c7d6f5b9-k2w7v
        annotations:
          openshift.io/scc: vendor-agent
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
          containerStatuses:
            - name: operator
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
  - name: a user's pod
    expect: silent
    origin: constructed
    version: 4.12.4
    objects:
      - kind: Pod
        name: shop/cart-0
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
          containerStatuses:
            - name: operator
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
