format: 1
cases:
  - name: no node has the label
    expect: match
    origin: constructed
    objects:
      - &egress {kind: EgressIP.k8s.ovn.org, name: shop, spec: {egressIPs: [192.0.2.7]}}
      - {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: "True"}]}}
    events:
      - about: EgressIP/shop
        reason: NoMatchingNodeFound
        message: "no assignable nodes for EgressIP: shop, please tag at least one node with label: k8s.ovn.org/egress-assignable"
    severity: warning
    mentions: No node has the label
  - name: its only node is lost
    expect: match
    origin: constructed
    objects:
      - *egress
      - {kind: Node, name: worker-0, labels: {k8s.ovn.org/egress-assignable: ""}, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2h ago}]}}
    root: node-not-ready
    also: node-not-ready
  - name: it is new
    expect: match
    origin: constructed
    objects: [{kind: EgressIP.k8s.ovn.org, name: shop, metadata: {creationTimestamp: 20s ago}, spec: {egressIPs: [192.0.2.7]}}]
    severity: info
  - name: one address is spare
    expect: match
    origin: constructed
    objects: [{kind: EgressIP.k8s.ovn.org, name: shop, spec: {egressIPs: [192.0.2.7, 192.0.2.8]}, status: {items: [{egressIP: 192.0.2.7, node: worker-0}]}}]
    severity: info
  - name: it is assigned
    expect: silent
    origin: constructed
    objects: [{kind: EgressIP.k8s.ovn.org, name: shop, spec: {egressIPs: [192.0.2.7]}, status: {items: [{egressIP: 192.0.2.7, node: worker-0}]}}]
