format: 1
cases:
  - name: its Service is gone
    expect: match
    origin: constructed
    objects:
      - &ingress
        kind: Ingress.networking.k8s.io
        name: shop/front
        spec: {rules: [{http: {paths: [{backend: {service: {name: cart}}}]}}]}
    listed: Service/shop
    mentions: Service shop/cart
  - name: its Service is there
    expect: silent
    origin: constructed
    objects: [*ingress, {kind: Service, name: shop/cart}]
  - name: a backend that is an action
    expect: silent
    origin: constructed
    objects:
      - kind: Ingress.networking.k8s.io
        name: shop/front
        spec: {defaultBackend: {service: {name: redirect, port: {name: use-annotation}}}}
    listed: Service/shop
