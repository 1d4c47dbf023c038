format: 1
cases:
  - name: a hundred pods on four CPUs
    expect: match
    origin: constructed
    objects:
      - &target {kind: Deployment.apps, name: shop/cart, spec: {template: {spec: {containers: [{resources: {requests: {cpu: 500m}}}]}}}}
      - &node {kind: Node, name: w0, status: {allocatable: {cpu: "4"}}}
      - {kind: HorizontalPodAutoscaler.autoscaling, name: shop/cart, spec: {maxReplicas: 100, scaleTargetRef: {kind: Deployment, name: cart}}}
    mentions: 50 CPUs
  - name: four pods
    expect: silent
    origin: constructed
    objects:
      - *target
      - *node
      - {kind: HorizontalPodAutoscaler.autoscaling, name: shop/cart, spec: {maxReplicas: 4, scaleTargetRef: {kind: Deployment, name: cart}}}
