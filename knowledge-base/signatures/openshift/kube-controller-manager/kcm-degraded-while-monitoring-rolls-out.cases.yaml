format: 1
cases:
  - name: monitoring is rolling out
    expect: match
    origin: constructed
    version: '4.12.3'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-controller-manager
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: GarbageCollector_Error
              message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules":
                dial tcp 172.30.8.14:9091: connect: connection refused'
              lastTransitionTime: 10m ago
      - kind: ClusterOperator.config.openshift.io
        name: monitoring
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: Rolling out the stack.
              lastTransitionTime: 12m ago
    also: [operator-keeps-progressing, operator-unavailable-or-degraded]
  - name: the garbage collector really fails
    expect: silent
    origin: constructed
    version: '4.12.3'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-controller-manager
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: GarbageCollector_Error
              message: 'GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed'
              lastTransitionTime: 10m ago
      - kind: ClusterOperator.config.openshift.io
        name: monitoring
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: Rolling out the stack.
              lastTransitionTime: 12m ago
    also: [operator-keeps-progressing, operator-unavailable-or-degraded]
  - name: monitoring has been down for days
    expect: silent
    origin: constructed
    version: '4.12.3'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: kube-controller-manager
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: GarbageCollector_Error
              message: 'GarbageCollectorDegraded: error fetching rules: Get "https://thanos-querier.openshift-monitoring.svc:9091/api/v1/rules":
                dial tcp 172.30.8.14:9091: connect: connection refused'
              lastTransitionTime: 3d ago
      - kind: ClusterOperator.config.openshift.io
        name: monitoring
        status: {conditions: [{type: Available, status: 'False', lastTransitionTime: 3d ago}]}
    also: operator-unavailable-or-degraded
