format: 1
cases:
  - name: a Secret that is mounted
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: w0, volumes: [{name: tls, secret: {secretName: cart-tls}}]}
        status: {phase: Pending}
    listed: Secret/shop
    mentions: Secret shop/cart-tls is missing
  - name: only the kubelet says so
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: w0, containers: [{name: app, envFrom: [{configMapRef: {name: settings}}]}]}
        status:
          phase: Pending
          containerStatuses: [{name: app, state: {waiting: {reason: CreateContainerConfigError, message: configmap "settings" not found}}}]
    mentions: ConfigMap shop/settings
  - name: the Secret is optional
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: w0, volumes: [{name: tls, secret: {secretName: cart-tls, optional: true}}]}
        status: {phase: Pending}
    listed: Secret/shop
    also: pod-cannot-start
