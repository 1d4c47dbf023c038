format: 1
cases:
  - name: the host is taken
    expect: match
    origin: constructed
    version: 4.16.9
    objects:
      - kind: Route.route.openshift.io
        name: shop/cart
        spec:
          host: cart.apps.example.com
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'False'
                  reason: HostAlreadyClaimed
                  message: route legacy already exposes cart.apps.example.com and is older
                  lastTransitionTime: 2h ago
    also: route-not-admitted
  - name: a bad certificate
    expect: silent
    origin: constructed
    version: 4.16.9
    objects:
      - kind: Route.route.openshift.io
        name: shop/cart
        spec:
          host: cart.apps.example.com
        status:
          ingress:
            - routerName: default
              conditions:
                - type: Admitted
                  status: 'False'
                  reason: ExtendedValidationFailed
                  message: 'spec.tls.certificate: Invalid value'
                  lastTransitionTime: 2h ago
    also: route-not-admitted
