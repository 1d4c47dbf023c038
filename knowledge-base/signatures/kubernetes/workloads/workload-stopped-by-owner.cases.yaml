format: 1
cases:
  - name: the owner has failed, and names it
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Ready, status: "False", reason: LicenceExpired, message: Deployment shop/cart was scaled down}]}
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 0}
        owner: Widget.example.com/first
        status: {observedGeneration: 1}
    root: custom-resource-failing
    also: custom-resource-failing
    omits: oc scale
  - name: the owner was stopped
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {stopped: true}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 0}
        owner: Widget.example.com/first
        status: {observedGeneration: 1}
    also: workload-scaled-to-zero
