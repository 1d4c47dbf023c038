format: 1
cases:
  - name: the only node that fits is cordoned
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeSelector: {disk: ssd}}
        status:
          phase: Pending
          conditions: [{type: PodScheduled, status: "False", lastTransitionTime: 1h ago, message: "0/2 nodes are available: 1 node(s) were unschedulable, 1 node(s) didn't match Pod's node affinity/selector."}]
      - {kind: Node, name: w0, labels: {disk: ssd}, spec: {unschedulable: true}}
    root: node-cordoned
    also: node-cordoned
  - name: the cordoned node would not fit anyway
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeSelector: {disk: nvme}}
        status:
          phase: Pending
          conditions: [{type: PodScheduled, status: "False", lastTransitionTime: 1h ago, message: "0/1 nodes are available: 1 node(s) were unschedulable."}]
      - {kind: Node, name: w0, labels: {disk: ssd}, spec: {unschedulable: true}}
    root: pod-unschedulable
    also: node-cordoned
  - name: it is held back on purpose
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}}
  - name: it only fills spare room
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/spare-0
        spec: {priority: -10, containers: [{name: app, image: "registry.k8s.io/pause:3.9"}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient cpu.", lastTransitionTime: 3h ago}]}
    severity: info
  - name: real work of low priority
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/spare-0
        spec: {priority: -10, containers: [{name: app, image: "example.com/render:1"}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/3 nodes are available: 3 Insufficient cpu.", lastTransitionTime: 3h ago}]}
    severity: warning
