format: 1
cases:
  - name: two pods share an address
    expect: match
    origin: constructed
    objects:
      - &pool {kind: IPPool.whereabouts.cni.cncf.io, name: openshift-multus/192.0.2.0-24, spec: {range: 192.0.2.0/24, allocations: {"7": {podref: shop/cart-0}}}}
      - &holder
        kind: Pod
        name: shop/cart-0
        annotations: &attached {k8s.v1.cni.cncf.io/networks: lan, k8s.v1.cni.cncf.io/network-status: '[{"ips":["192.0.2.7"]}]'}
        status: &running {phase: Running, conditions: [{type: Ready, status: "True"}]}
      - {kind: Pod, name: shop/cart-1, annotations: *attached, status: *running}
    severity: warning
    mentions: [shop/cart-0 has the same, has no controller]
    omits: oc delete
  - name: only its holder uses it
    expect: silent
    origin: constructed
    objects: [*pool, *holder]
  - name: a controller would bring the pod back
    expect: match
    origin: constructed
    objects: [*pool, *holder, {kind: Pod, name: shop/cart-1, owner: StatefulSet.apps/cart, annotations: *attached, status: *running}]
    mentions: oc delete pod cart-1 -n shop
