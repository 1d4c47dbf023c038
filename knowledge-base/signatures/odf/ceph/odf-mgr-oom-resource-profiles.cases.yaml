format: 1
cases:
  - name: on 4.15
    expect: match
    origin: constructed
    root: odf-mgr-oom-resource-profiles
    objects:
      - kind: Pod
        name: openshift-storage/rook-ceph-mgr-a-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: mgr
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
      openshift-storage/ocs-operator: 4.15.0
    also: pod-out-of-memory
  - name: on 4.17
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-storage/rook-ceph-mgr-a-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: mgr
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
      openshift-storage/ocs-operator: 4.17.2
    also: pod-out-of-memory
  - name: the user set the limit
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-storage/rook-ceph-mgr-a-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: mgr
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
      - kind: StorageCluster.ocs.openshift.io
        name: openshift-storage/ocs
        spec:
          resources:
            mgr:
              limits:
                memory: 512Mi
    operators:
      openshift-storage/ocs-operator: 4.15.0
    also: pod-out-of-memory
