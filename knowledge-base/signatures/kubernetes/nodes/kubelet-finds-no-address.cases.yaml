format: 1
cases:
  - name: the node is not ready
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: control-1
        status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: 25m ago}]}
    logs:
      journal/control-1/kubelet: |
        [8m ago x6] E0601 11:52:00.1 2211 kubelet_node_status.go:701] "Failed to set some node status fields" err="can't get ip address of node control-1. error: no default routes found" node="control-1"
    also: node-not-ready
  - name: the node has recovered
    expect: silent
    origin: constructed
    objects:
      - kind: Node
        name: control-1
        status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: 25m ago}]}
    logs:
      journal/control-1/kubelet: |
        [8m ago x6] E0601 11:52:00.1 2211 kubelet_node_status.go:701] "Failed to set some node status fields" err="can't get ip address of node control-1. error: no default routes found" node="control-1"
