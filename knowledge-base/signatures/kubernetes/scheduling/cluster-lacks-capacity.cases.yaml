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
  - name: one of the two only fills spare room
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/spare-0
        spec: {priority: -10, containers: [{name: app, image: "registry.k8s.io/pause:3.9"}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient cpu.", lastTransitionTime: 3h ago}]}
      - kind: Pod
        name: shop/render-0
        spec: {priority: 0, containers: [{name: app, image: "example.com/render:1"}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient cpu.", lastTransitionTime: 3h ago}]}
    also: pod-unschedulable
