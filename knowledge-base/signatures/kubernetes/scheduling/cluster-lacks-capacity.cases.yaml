format: 1
cases:
  - name: two workloads find no CPU
    expect: match
    origin: constructed
    objects:
      - &cart
        kind: Pod
        name: shop/cart-0
        status: &full {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient cpu."}]}
      - {kind: Pod, name: bank/ledger-0, status: *full}
    also: pod-unschedulable
  - name: one pod asks for too much
    expect: silent
    origin: constructed
    objects: [*cart]
    also: pod-unschedulable
