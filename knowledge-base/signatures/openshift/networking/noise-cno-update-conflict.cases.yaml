format: 1
cases:
  - name: a moment ago
    expect: match
    origin: constructed
    version: 4.14.6
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                Error while trying to update operator configuration: Operation cannot be fulfilled on networks.operator.openshift.io
                "cluster": the object has been modified; please apply your changes to the latest version and try again
              lastTransitionTime: 1m ago
    also: operator-unavailable-or-degraded
  - name: it has lasted hours
    expect: silent
    origin: constructed
    version: 4.14.6
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                Error while trying to update operator configuration: Operation cannot be fulfilled on networks.operator.openshift.io
                "cluster": the object has been modified; please apply your changes to the latest version and try again
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
