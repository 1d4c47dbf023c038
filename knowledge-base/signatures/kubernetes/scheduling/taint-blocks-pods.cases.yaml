format: 1
cases:
  - name: all workers are tainted
    expect: match
    origin: constructed
    objects:
      - &pod
        kind: Pod
        name: shop/cart-0
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: "0/2 nodes are available: 2 node(s) had untolerated taint(s)."}]}
      - {kind: Node, name: m0, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}}
      - &tainted {kind: Node, name: w0, spec: {taints: [{key: maintenance, effect: NoSchedule}]}}
    mentions: The taint maintenance
    also: pod-unschedulable
  - name: another worker has no taint
    expect: silent
    origin: constructed
    objects: [*pod, *tainted, {kind: Node, name: w1}]
    also: pod-unschedulable
