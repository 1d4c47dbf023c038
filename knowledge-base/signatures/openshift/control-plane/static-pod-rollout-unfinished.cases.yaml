format: 1
cases:
  - name: the installer keeps failing
    expect: match
    origin: constructed
    objects:
      - kind: KubeScheduler.operator.openshift.io
        name: cluster
        status:
          nodeStatuses:
          - {nodeName: control-1, currentRevision: 6, targetRevision: 7, lastFailedRevision: 7, lastFailedCount: 5}
    severity: warning
    mentions: -n openshift-kube-scheduler
  - name: a failed revision was superseded
    expect: silent
    origin: constructed
    objects:
      - kind: KubeScheduler.operator.openshift.io
        name: cluster
        status:
          nodeStatuses:
          - {nodeName: control-1, currentRevision: 8, targetRevision: 0, lastFailedRevision: 7, lastFailedCount: 5}
