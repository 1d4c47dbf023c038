format: 1
cases:
  - name: none is active
    expect: match
    origin: constructed
    objects: [&set {kind: DaemonSet.apps, name: openshift-ovn-kubernetes/ovn-ipsec-host}]
    files:
      network_logs/ipsec/status/ovn-ipsec-host-5dcx2.log: |
        000 Total IPsec connections: loaded 10, active 0
    severity: warning
    confidence: likely
    mentions: 0 of the 10 IPsec connections of ovn-ipsec-host-5dcx2
  - name: one node is lost
    expect: match
    origin: constructed
    objects:
      - *set
      - {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2h ago}]}}
    files:
      network_logs/ipsec/status/ovn-ipsec-host-5dcx2.log: |
        Total IPsec connections: loaded 10, routed 10, active 8
    severity: info
    root: node-not-ready
    also: node-not-ready
  - name: all are active
    expect: silent
    origin: constructed
    objects: [*set]
    files:
      network_logs/ipsec/status/ovn-ipsec-host-5dcx2.log: |
        000 Total IPsec connections: loaded 10, active 10
