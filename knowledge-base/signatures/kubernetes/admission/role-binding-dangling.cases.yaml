format: 1
cases:
  - name: the Role was deleted
    expect: match
    origin: constructed
    objects:
      - &binding {kind: RoleBinding.rbac.authorization.k8s.io, name: shop/cart, roleRef: {kind: Role, name: reader}, subjects: [{name: cart}]}
    listed: Role.rbac.authorization.k8s.io/shop
  - name: it exists
    expect: silent
    origin: constructed
    objects: [*binding, {kind: Role.rbac.authorization.k8s.io, name: shop/reader}]
