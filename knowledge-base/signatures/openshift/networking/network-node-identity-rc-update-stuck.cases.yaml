format: 1
cases:
  - name: stuck for hours
    expect: match
    origin: constructed
    version: 4.14.0-rc.4
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: >-
                DaemonSet "/openshift-network-node-identity/network-node-identity" update is rolling out (1 out of
                3 updated)
              lastTransitionTime: 2h ago
  - name: an ordinary release
    expect: silent
    origin: constructed
    version: 4.14.6
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: >-
                DaemonSet "/openshift-network-node-identity/network-node-identity" update is rolling out (1 out of
                3 updated)
              lastTransitionTime: 2h ago
    also: operator-keeps-progressing
