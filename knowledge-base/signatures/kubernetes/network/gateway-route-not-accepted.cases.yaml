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
  - name: the refusal is of an older spec
    expect: silent
    origin: constructed
    objects:
      - kind: HTTPRoute.gateway.networking.k8s.io
        name: shop/front
        metadata: {generation: 2}
        status:
          parents:
            - conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 1}]
            - conditions: [{type: Accepted, status: "True", observedGeneration: 2}]
  - name: the acceptance is of an older spec
    expect: match
    origin: constructed
    objects:
      - kind: HTTPRoute.gateway.networking.k8s.io
        name: shop/front
        metadata: {generation: 2}
        status:
          parents:
            - conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 2}]
            - conditions: [{type: Accepted, status: "True", observedGeneration: 1}]
