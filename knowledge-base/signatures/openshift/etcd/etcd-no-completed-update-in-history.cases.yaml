format: 1
cases:
  - name: every entry is partial
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.10.16'}
          history:
            - {version: '4.10.16', state: Partial, startedTime: 3h ago}
            - {version: '4.10.15', state: Partial, startedTime: 3h ago}
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'UpgradeBackupControllerDegraded: unable to retrieve cluster version, no completed update was found
                in cluster version status history: [{Partial 2025-06-01 09:00:00 +0000 UTC <nil> 4.10.16}]'
              lastTransitionTime: 2h ago
    severity: critical
    also: operator-unavailable-or-degraded
  - name: an update has completed since
    expect: silent
    origin: constructed
    version: '4.10.16'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'UpgradeBackupControllerDegraded: unable to retrieve cluster version, no completed update was found
                in cluster version status history: [{Partial 2025-06-01 09:00:00 +0000 UTC <nil> 4.10.16}]'
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
