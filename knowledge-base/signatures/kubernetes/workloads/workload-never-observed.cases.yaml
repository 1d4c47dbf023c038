format: 1
cases:
  - name: a Deployment has had no status for 40 minutes
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 1}
        status: {}
    confidence: likely
    root: workload-never-observed
    also: workload-short-of-replicas
  - name: the lease of the controller manager has run out
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 1}
        status: {}
      - kind: Lease.coordination.k8s.io
        name: kube-system/kube-controller-manager
        spec: {renewTime: 50m ago}
    root: control-plane-component-down
    also: [workload-short-of-replicas, control-plane-component-down]
  - name: it was made a moment ago
    expect: silent
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 20s ago}
        spec: {replicas: 1}
        status: {}
    also: workload-short-of-replicas
  - name: a later one has been seen
    expect: silent
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 1}
        status: {}
      - kind: Deployment.apps
        name: shop/till
        metadata: {generation: 1, creationTimestamp: 10m ago}
        spec: {replicas: 1}
        status: {observedGeneration: 1, readyReplicas: 1}
    also: workload-short-of-replicas
