format: 1
cases:
  - name: the CA bundle is missing
    expect: match
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                The configuration is invalid for proxy 'cluster' (failed to validate configmap reference for proxy
                trustedCA 'corp-ca': configmaps "corp-ca" not found)
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
  - name: a failing proxy
    expect: silent
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'proxyconnect tcp: connection refused'
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
