format: 1
cases:
  - name: a target times out
    expect: match
    origin: constructed
    objects:
      - kind: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
        name: openshift-network-diagnostics/source-a-to-target-b
        spec: {targetEndpoint: '10.129.2.4:8080'}
        status:
          failures:
          - {time: 1m ago}
          conditions:
          - {type: Reachable, status: 'False', lastTransitionTime: 1h ago, message: i/o timeout}
    severity: warning
  - name: an outage is over
    expect: silent
    origin: constructed
    objects:
      - kind: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
        name: openshift-network-diagnostics/source-a-to-target-b
        status:
          failures:
          - {time: 1h ago}
          conditions:
          - {type: Reachable, status: 'True', lastTransitionTime: 1h ago}
