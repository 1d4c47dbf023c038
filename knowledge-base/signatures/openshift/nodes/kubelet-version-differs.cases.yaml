format: 1
cases:
  - name: a node is two releases behind
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: ClusterOperator.config.openshift.io, name: kube-apiserver, status: {versions: [{name: kube-apiserver, version: 1.29.6}]}}
      - kind: Node
        name: compute-2
        status: {nodeInfo: {kubeletVersion: v1.27.10+28ed2d7}}
    mentions: older
  - name: a node is ahead
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: ClusterOperator.config.openshift.io, name: kube-apiserver, status: {versions: [{name: kube-apiserver, version: 1.29.6}]}}
      - kind: Node
        name: compute-2
        status: {nodeInfo: {kubeletVersion: v1.30.2}}
    mentions: newer
  - name: only the patch differs
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: ClusterOperator.config.openshift.io, name: kube-apiserver, status: {versions: [{name: kube-apiserver, version: 1.29.6}]}}
      - kind: Node
        name: compute-2
        status: {nodeInfo: {kubeletVersion: v1.29.5+4a87b53}}
