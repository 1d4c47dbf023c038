format: 1
cases:
  - name: with the CSI plugin
    expect: match
    origin: constructed
    root: oadp-velero-csi-plugin-memory-leak
    objects:
      - kind: Pod
        name: openshift-adp/velero-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: velero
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
      - kind: DataProtectionApplication.oadp.openshift.io
        name: openshift-adp/dpa
        spec:
          configuration:
            velero:
              defaultPlugins:
                - aws
                - csi
    operators:
      openshift-adp/oadp-operator: 1.4.0
    also: pod-out-of-memory
  - name: without it
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-adp/velero-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: velero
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
      - kind: DataProtectionApplication.oadp.openshift.io
        name: openshift-adp/dpa
        spec:
          configuration:
            velero:
              defaultPlugins:
                - aws
    operators:
      openshift-adp/oadp-operator: 1.4.0
    also: pod-out-of-memory
  - name: with the fix
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-adp/velero-6d8f7b9c5-x4k2p
        status:
          phase: Running
          startTime: 2h ago
          containerStatuses:
            - name: velero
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
      - kind: DataProtectionApplication.oadp.openshift.io
        name: openshift-adp/dpa
        spec:
          configuration:
            velero:
              defaultPlugins:
                - csi
    operators:
      openshift-adp/oadp-operator: 1.4.1
    also: pod-out-of-memory
