format: 1
cases:
  - name: a node lacks the interface
    expect: match
    origin: constructed
    objects:
      - kind: NodeNetworkConfigurationPolicy.nmstate.io
        name: bond1
        status:
          conditions:
          - {type: Degraded, status: 'True', lastTransitionTime: 1h ago, message: 1/3 nodes failed to configure}
      - kind: NodeNetworkConfigurationEnactment.nmstate.io
        name: compute-4.bond1
        status:
          conditions:
          - {type: Failing, status: 'True', lastTransitionTime: 1h ago, message: no such port}
    mentions: no such port
    also: custom-resource-failing
  - name: it is applied
    expect: silent
    origin: constructed
    objects:
      - kind: NodeNetworkConfigurationPolicy.nmstate.io
        name: bond1
        status:
          conditions:
          - {type: Degraded, status: 'False', lastTransitionTime: 1h ago}
