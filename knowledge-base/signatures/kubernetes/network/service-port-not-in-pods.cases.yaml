format: 1
cases:
  - name: the port was renamed
    expect: match
    origin: constructed
    objects:
      - {kind: Service, name: shop/cart, spec: {selector: {app: cart}, ports: [{targetPort: web}]}}
      - &pod
        kind: Pod
        name: shop/cart-0
        labels: {app: cart}
        spec: {containers: [{ports: [{name: http}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - name: a port by number
    expect: silent
    origin: constructed
    objects: [*pod, {kind: Service, name: shop/cart, spec: {selector: {app: cart}, ports: [{targetPort: 8080}]}}]
