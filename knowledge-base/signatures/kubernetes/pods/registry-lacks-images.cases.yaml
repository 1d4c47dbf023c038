format: 1
cases:
  - name: three workloads
    expect: match
    origin: constructed
    objects:
      - &cart
        kind: Pod
        name: shop/cart-0
        spec: &spec {containers: [{name: app, image: "mirror.example.com/base:1"}]}
        status: &unknown
          phase: Pending
          containerStatuses: [{name: app, state: {waiting: {reason: ErrImagePull, message: "reading manifest 1: manifest unknown"}}}]
      - {kind: Pod, name: shop/till-0, spec: *spec, status: *unknown}
      - {kind: Pod, name: bank/ledger-0, spec: *spec, status: *unknown}
    also: pod-cannot-pull-image
  - name: one workload
    expect: silent
    origin: constructed
    objects: [*cart]
    also: pod-cannot-pull-image
