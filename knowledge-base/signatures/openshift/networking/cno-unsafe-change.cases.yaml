format: 1
cases:
  - name: the MTU was edited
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
                Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU
                without migration]. Use 'oc edit network.operator.openshift.io cluster' to undo the change.
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
  - name: a slow rollout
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
              message: DaemonSet "/openshift-multus/multus" rollout is not making progress
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
