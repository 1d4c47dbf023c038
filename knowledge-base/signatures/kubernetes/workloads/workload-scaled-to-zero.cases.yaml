format: 1
cases:
  - name: no replicas
    expect: match
    origin: constructed
    objects: [{kind: Deployment.apps, name: shop/cart, spec: {replicas: 0}}]
    severity: info
  - name: an old ReplicaSet
    expect: silent
    origin: constructed
    objects: [{kind: ReplicaSet.apps, name: shop/cart-6d5f9c7b8, spec: {replicas: 0}}]
  - name: it is the cluster's only router
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - &router {kind: Deployment.apps, name: openshift-ingress/router-default, spec: {replicas: 0}}
    severity: critical
  - name: another router serves in its place
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - *router
      - {kind: Deployment.apps, name: openshift-ingress/router-edge, spec: {replicas: 2}, status: {readyReplicas: 2}}
    severity: info
  - name: nothing holds it there
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 0}
        status: {observedGeneration: 1}
    mentions: oc scale
  - name: its owner holds it there
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 0}
        owner: Widget.example.com/first
        status: {observedGeneration: 1}
    mentions: change the replicas in Widget shop/first
    omits: oc scale
  - name: an autoscaler holds it there
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 0}
        status: {observedGeneration: 1}
      - kind: ScaledObject.keda.sh
        name: shop/by-queue
        spec: {scaleTargetRef: {name: cart}}
    omits: oc scale
  - name: it was idled
    expect: match
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 0}
        annotations: {idling.alpha.openshift.io/idled-at: "2025-06-01T09:00:00Z"}
        status: {observedGeneration: 1}
    omits: oc scale
  - name: it has replicas
    expect: silent
    origin: constructed
    objects:
      - kind: Deployment.apps
        name: shop/cart
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 1}
        status: {observedGeneration: 1, readyReplicas: 1}
