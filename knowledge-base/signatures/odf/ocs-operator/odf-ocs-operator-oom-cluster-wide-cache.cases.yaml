format: 1
cases:
  - name: on 4.11
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-storage/ocs-operator-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: ocs-operator
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: OOMKilled
                  exitCode: 137
                  finishedAt: 2m ago
    operators:
      openshift-storage/ocs-operator: 4.11.4
    also: pod-out-of-memory
  - name: on 4.16
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-storage/ocs-operator-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: ocs-operator
              ready: false
              restartCount: 6
              state:
                waiting:
                  reason: CrashLoopBackOff
              lastState:
                terminated:
                  reason: OOMKilled
                  exitCode: 137
                  finishedAt: 2m ago
    operators:
      openshift-storage/ocs-operator: 4.16.1
    also: pod-out-of-memory
