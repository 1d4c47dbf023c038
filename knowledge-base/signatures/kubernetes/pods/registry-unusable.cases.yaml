format: 1
cases:
  - name: two workloads distrust one registry
    expect: match
    origin: constructed
    objects:
      - &cart
        kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app, image: "mirror.example.com:5000/cart:1"}]}
        status: &untrusted
          phase: Pending
          containerStatuses:
            - {name: app, state: {waiting: {reason: ErrImagePull, message: "pinging container registry: x509: certificate signed by unknown authority"}}}
      - {kind: Pod, name: bank/ledger-0, spec: {containers: [{name: app, image: "mirror.example.com:5000/ledger:4"}]}, status: *untrusted}
    mentions: ["Images cannot be pulled from mirror.example.com:5000", bank/ledger-0]
    also: pod-cannot-pull-image
  - name: two workloads, two registries
    expect: silent
    origin: constructed
    objects:
      - *cart
      - {kind: Pod, name: bank/ledger-0, spec: {containers: [{name: app, image: "other.example.com/ledger:4"}]}, status: *untrusted}
    also: pod-cannot-pull-image
