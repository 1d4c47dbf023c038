format: 1
cases:
  - name: one node is left
    expect: match
    origin: constructed
    objects:
      - {kind: Infrastructure.config.openshift.io, name: cluster, status: {controlPlaneTopology: HighlyAvailable}}
      - &node {kind: Node, name: control-0, labels: {node-role.kubernetes.io/master: ""}}
    mentions: fewer than three
  - name: a single node by design
    expect: silent
    origin: constructed
    objects:
      - {kind: Infrastructure.config.openshift.io, name: cluster, status: {controlPlaneTopology: SingleReplica}}
      - *node
