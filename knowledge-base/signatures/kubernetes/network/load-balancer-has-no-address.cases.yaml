format: 1
cases:
  - name: the cloud refuses it
    expect: match
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        metadata: {creationTimestamp: 4m ago}
        spec: {type: LoadBalancer}
        status: {loadBalancer: {}}
    events:
      - {about: Service/shop/front, reason: SyncLoadBalancerFailed, message: the quota of addresses is used up, count: 6, last: 1m ago}
    mentions: "reports: the quota of addresses is used up"
    severity: warning
  - name: nothing says why
    expect: match
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        metadata: {creationTimestamp: 3h ago}
        spec: {type: LoadBalancer}
        status: {loadBalancer: {}}
    mentions: No event gives a reason
    severity: warning
  - name: it was asked for a moment ago
    expect: match
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        metadata: {creationTimestamp: 2m ago}
        spec: {type: LoadBalancer}
        status: {loadBalancer: {}}
    severity: info
  - name: MetalLB is down
    expect: match
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        metadata: {creationTimestamp: 3h ago}
        spec: {type: LoadBalancer}
        status: {loadBalancer: {}}
      - kind: Deployment.apps
        name: metallb-system/controller
        metadata: {generation: 1, creationTimestamp: 40m ago}
        spec: {replicas: 1}
        status: {observedGeneration: 1, replicas: 1}
    root: workload-short-of-replicas
    also: workload-short-of-replicas
  - name: it has an address
    expect: silent
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        metadata: {creationTimestamp: 3h ago}
        spec: {type: LoadBalancer}
        status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}
  - name: it is reached by an address of its own
    expect: silent
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        metadata: {creationTimestamp: 3h ago}
        spec: {type: LoadBalancer, externalIPs: [192.0.2.9]}
        status: {loadBalancer: {}}
  - name: its pods are reached on their nodes
    expect: match
    origin: constructed
    objects:
      - kind: Service
        name: shop/front
        spec: {type: LoadBalancer, selector: {app: front}}
        status: {loadBalancer: {}}
      - kind: Pod
        name: shop/front-0
        labels: {app: front}
        spec: {containers: [{ports: [{hostPort: 443}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    severity: info
