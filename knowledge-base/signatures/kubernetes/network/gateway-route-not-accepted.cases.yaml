format: 1
cases:
  - name: a backend is missing
    expect: match
    origin: constructed
    objects:
      - {kind: HTTPRoute.gateway.networking.k8s.io, name: shop/front, status: {parents: [{conditions: [{type: ResolvedRefs, status: "False", reason: BackendNotFound}]}]}}
  - name: accepted
    expect: silent
    origin: constructed
    objects:
      - {kind: HTTPRoute.gateway.networking.k8s.io, name: shop/front, status: {parents: [{conditions: [{type: Accepted, status: "True"}]}]}}
