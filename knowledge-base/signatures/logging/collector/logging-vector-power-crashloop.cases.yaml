format: 1
cases:
  - name: Power
    expect: match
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
              image: registry.example.com/vector-rhel9:v5.8
      - kind: Node
        name: worker-1
        status:
          nodeInfo:
            architecture: ppc64le
    operators:
      openshift-logging/cluster-logging: 5.8.0
    also: pod-crash-looping
  - name: x86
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
              image: registry.example.com/vector-rhel9:v5.8
      - kind: Node
        name: worker-1
        status:
          nodeInfo:
            architecture: amd64
    operators:
      openshift-logging/cluster-logging: 5.8.0
    also: pod-crash-looping
