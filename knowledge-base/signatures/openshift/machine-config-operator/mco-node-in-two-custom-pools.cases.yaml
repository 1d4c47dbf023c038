format: 1
cases:
  - name: infra and storage
    expect: match
    origin: constructed
    logs:
      openshift-machine-config-operator/machine-config-controller-6c9d7f5b84-t2w8x/machine-config-controller: |
        [20m ago x19] E0601 11:40:00.5 1 node_controller.go:520] can't get pool for node "worker-3": node worker-3 belongs to 2 custom roles, cannot proceed with this Node
    mentions: Node worker-3
  - name: one custom pool
    expect: silent
    origin: constructed
    logs:
      openshift-machine-config-operator/machine-config-controller-6c9d7f5b84-t2w8x/machine-config-controller: |
        I0601 11:40:00.5 1 node_controller.go:493] Pool infra: node worker-3: changed labels
