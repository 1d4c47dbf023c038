format: 1
cases:
  - name: killed again and again
    expect: match
    origin: constructed
    root: cdi-importer-oom-page-cache
    objects:
      - kind: Pod
        name: vms/importer-rhel9
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: importer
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
    also: pod-out-of-memory
  - name: another failure
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: vms/importer-rhel9
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: importer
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
    also: pod-crash-looping
  - name: an application of the same name
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/importer-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: importer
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
        owner: ReplicaSet.apps/importer-6d8f7b9c5
    also: pod-out-of-memory
