format: 1
cases:
  - name: the registry wants credentials
    expect: match
    origin: constructed
    objects:
      - &pod
        kind: Pod
        name: shop/cart-0
        spec: {imagePullSecrets: [{name: robot}]}
        status: {phase: Pending, containerStatuses: [{name: app, image: cart, state: {waiting: {reason: ErrImagePull, message: "unauthorized: authentication required"}}}]}
    listed: Secret/shop
    also: pod-cannot-pull-image
  - name: the secret exists
    expect: silent
    origin: constructed
    objects: [*pod, {kind: Secret, name: shop/robot}]
    also: pod-cannot-pull-image
