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
