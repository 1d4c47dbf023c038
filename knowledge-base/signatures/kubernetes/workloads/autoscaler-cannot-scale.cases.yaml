format: 1
cases:
  - name: no CPU request
    expect: match
    origin: constructed
    objects:
      - kind: HorizontalPodAutoscaler.autoscaling
        name: shop/cart
        status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: missing request for cpu}]}
  - name: its target is at zero on purpose
    expect: silent
    origin: constructed
    objects:
      - {kind: HorizontalPodAutoscaler.autoscaling, name: shop/cart, status: {conditions: [{type: ScalingActive, status: "False", reason: ScalingDisabled}]}}
