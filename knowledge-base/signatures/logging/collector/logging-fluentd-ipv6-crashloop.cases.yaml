format: 1
cases:
  - name: IPv6
    expect: match
    origin: constructed
    root: logging-fluentd-ipv6-crashloop
    objects:
      - kind: Pod
        name: openshift-logging/collector-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: collector
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: Error
                  exitCode: 1
                  finishedAt: 2m ago
        spec:
          nodeName: worker-1
          containers:
            - name: collector
              image: registry.example.com/fluentd-rhel9:v5.8
      - kind: Network.config.openshift.io
        name: cluster
        spec:
          clusterNetwork:
            - cidr: fd01::/48
    operators:
      openshift-logging/cluster-logging: 5.8.0
    also: pod-crash-looping
  - name: IPv4
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-logging/collector-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: collector
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: Error
                  exitCode: 1
                  finishedAt: 2m ago
        spec:
          nodeName: worker-1
          containers:
            - name: collector
              image: registry.example.com/fluentd-rhel9:v5.8
      - kind: Network.config.openshift.io
        name: cluster
        spec:
          clusterNetwork:
            - cidr: 10.128.0.0/14
    operators:
      openshift-logging/cluster-logging: 5.8.0
    also: pod-crash-looping
