format: 1
cases:
  - name: the internal API name is unknown
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: control-1
        status: {conditions: [{type: Ready, status: 'Unknown', lastTransitionTime: 25m ago}]}
    logs:
      journal/control-1/kubelet: |
        [8m ago x6] E0601 11:52:00.1 2211 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://api-int.shop.example.com:6443/api/v1/nodes\": dial tcp: lookup api-int.shop.example.com on 192.0.2.53:53: no such host" node="control-1"
    mentions: api-int.shop.example.com
    root: kubelet-cannot-resolve-api
    also: node-not-ready
  - name: the name resolves, but nothing listens
    expect: silent
    origin: constructed
    objects:
      - kind: Node
        name: control-1
        status: {conditions: [{type: Ready, status: 'Unknown', lastTransitionTime: 25m ago}]}
    logs:
      journal/control-1/kubelet: |
        [8m ago x6] E0601 11:52:00.1 2211 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://api-int.shop.example.com:6443/api/v1/nodes\": dial tcp 192.0.2.5:6443: connect: connection refused" node="control-1"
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
        [8m ago x6] E0601 11:52:00.1 2211 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://api-int.shop.example.com:6443/api/v1/nodes\": dial tcp: lookup api-int.shop.example.com on 192.0.2.53:53: no such host" node="control-1"
