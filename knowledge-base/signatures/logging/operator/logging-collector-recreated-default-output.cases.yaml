format: 1
cases:
  - name: constant replacement
    expect: match
    origin: constructed
    events:
      - about: DaemonSet.apps/openshift-logging/collector
        type: Normal
        reason: SuccessfulCreate
        message: '(combined from similar events): Created pod: collector-x4k2p'
        count: 130
        first: 20m ago
        last: 1m ago
    objects:
      - kind: ClusterLogForwarder.logging.openshift.io
        name: openshift-logging/instance
        spec:
          pipelines:
            - name: all
              outputRefs:
                - default
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: some pipelines are degraded
              lastTransitionTime: 50m ago
    operators:
      openshift-logging/cluster-logging: 5.6.1
  - name: one rollout
    expect: silent
    origin: constructed
    events:
      - about: DaemonSet.apps/openshift-logging/collector
        type: Normal
        reason: SuccessfulCreate
        message: '(combined from similar events): Created pod: collector-x4k2p'
        count: 6
        first: 20m ago
        last: 1m ago
    listed:
      - Pod/openshift-logging
    objects:
      - kind: ClusterLogForwarder.logging.openshift.io
        name: openshift-logging/instance
        spec:
          pipelines:
            - name: all
              outputRefs:
                - default
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: some pipelines are degraded
              lastTransitionTime: 50m ago
    operators:
      openshift-logging/cluster-logging: 5.6.1
    also: custom-resource-failing
  - name: another output
    expect: silent
    origin: constructed
    events:
      - about: DaemonSet.apps/openshift-logging/collector
        type: Normal
        reason: SuccessfulCreate
        message: '(combined from similar events): Created pod: collector-x4k2p'
        count: 130
        first: 20m ago
        last: 1m ago
    objects:
      - kind: ClusterLogForwarder.logging.openshift.io
        name: openshift-logging/instance
        spec:
          pipelines:
            - name: all
              outputRefs:
                - kafka
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: some pipelines are degraded
              lastTransitionTime: 50m ago
    operators:
      openshift-logging/cluster-logging: 5.6.1
    also: custom-resource-failing
