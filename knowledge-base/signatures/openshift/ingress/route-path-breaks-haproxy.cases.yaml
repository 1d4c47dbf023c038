format: 1
cases:
  - name: a space in the path
    expect: match
    origin: constructed
    version: 4.17.9
    logs:
      openshift-ingress/router-default-5b8d7c6f9-h2j6k/router: |
        [4m ago] E0601 11:56:00.1 1 limiter.go:165] error reloading router: exit status 1
    objects:
      - kind: Route.route.openshift.io
        name: shop/cart
        spec:
          host: cart.apps.example.com
          path: /my cart
  - name: a plain path
    expect: silent
    origin: constructed
    version: 4.17.9
    logs:
      openshift-ingress/router-default-5b8d7c6f9-h2j6k/router: |
        [4m ago] E0601 11:56:00.1 1 limiter.go:165] error reloading router: exit status 1
    objects:
      - kind: Route.route.openshift.io
        name: shop/cart
        spec:
          host: cart.apps.example.com
          path: /cart
