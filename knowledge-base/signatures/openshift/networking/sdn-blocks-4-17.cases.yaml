format: 1
cases:
  - name: the update is held
    expect: match
    origin: constructed
    version: 4.16.20
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Upgradeable
              status: 'False'
              message: >-
                Cluster is configured with OpenShiftSDN, which is not supported in the next version. Please follow
                the documented steps.
              lastTransitionTime: 2h ago
    also: operator-not-upgradeable
  - name: held for another reason
    expect: silent
    origin: constructed
    version: 4.16.20
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Upgradeable
              status: 'False'
              message: A migration is in progress.
              lastTransitionTime: 2h ago
    also: operator-not-upgradeable
