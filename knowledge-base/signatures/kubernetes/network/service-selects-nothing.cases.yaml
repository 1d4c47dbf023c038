format: 1
cases:
  - name: a typing mistake that breaks a client
    expect: match
    origin: constructed
    objects:
      - &service {kind: Service, name: shop/db, spec: {selector: {app: postgers}, clusterIP: 172.30.4.4}}
      - kind: Pod
        name: shop/cart-0
        status: {phase: Running, containerStatuses: [{name: app, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/cart-0/app/previous: "fatal: dial tcp 172.30.4.4:5432: connect: connection refused"
    severity: warning
    also: pod-crash-looping
    mentions: The Deployments of the namespace were not collected
  - name: no workload has the labels either
    expect: match
    origin: constructed
    objects: [*service]
    listed: [Pod/shop, Deployment.apps/shop]
    mentions: the selector is wrong or the workload was deleted
  - name: its endpoints are kept by hand
    expect: silent
    origin: constructed
    objects: [{kind: Service, name: shop/db, spec: {clusterIP: 172.30.4.4}}]
    listed: Pod/shop
  - name: the workload of its name runs with other labels
    expect: match
    origin: constructed
    objects:
      - *service
      - kind: Deployment.apps
        name: shop/db
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 1}
        status: {observedGeneration: 1, readyReplicas: 1}
    listed: Pod/shop
    severity: warning
  - name: it is left over
    expect: match
    origin: constructed
    objects:
      - *service
    listed: [Pod/shop, Deployment.apps/shop]
    severity: info
