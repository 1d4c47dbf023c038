format: 1
cases:
  - name: a bad certificate
    expect: match
    origin: constructed
    objects:
      - kind: Route.route.openshift.io
        name: shop/front
        status: {ingress: [&rejected {routerName: default, conditions: [{type: Admitted, status: "False", reason: ExtendedValidationFailed}]}]}
  - name: another router admits it
    expect: silent
    origin: constructed
    objects:
      - kind: Route.route.openshift.io
        name: shop/front
        status: {ingress: [*rejected, {routerName: shard, conditions: [{type: Admitted, status: "True"}]}]}
