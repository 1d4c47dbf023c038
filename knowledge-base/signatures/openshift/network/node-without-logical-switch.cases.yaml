format: 1
cases:
  - name: pods keep waiting for the switch
    expect: match
    origin: constructed
    objects:
      - {kind: Network.config.openshift.io, name: cluster, status: {networkType: OVNKubernetes}}
      - {kind: Node, name: compute-3}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller: |
        [5m ago x6] E0601 11:55:00.1 4120 obj_retry.go:671] Failed to create *v1.Pod shop/cart-0, error: timed out waiting for logical switch in logical switch cache "compute-3" subnet: timed out waiting for the condition
    mentions: compute-3
  - name: they waited hours ago
    expect: silent
    origin: constructed
    objects:
      - {kind: Network.config.openshift.io, name: cluster, status: {networkType: OVNKubernetes}}
      - {kind: Node, name: compute-3}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-x7k2p/ovnkube-controller: |
        [5h ago x6] E0601 11:55:00.1 4120 obj_retry.go:671] Failed to create *v1.Pod shop/cart-0, error: timed out waiting for logical switch in logical switch cache "compute-3" subnet: timed out waiting for the condition
