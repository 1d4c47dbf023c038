format: 1
cases:
  - name: its pod is not ready
    expect: match
    origin: constructed
    objects:
      - &service {kind: Service, name: shop/cart, spec: {selector: {app: cart}}}
      - {kind: Pod, name: shop/cart-0, labels: {app: cart}, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
    mentions: -l app=cart
    root: pod-not-ready
    also: pod-not-ready
  - name: its pod is ready
    expect: silent
    origin: constructed
    objects:
      - *service
      - {kind: Pod, name: shop/cart-0, labels: {app: cart}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
