format: 1
cases:
  - name: the first value
    expect: match
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: RecentBackup
              status: Unknown
              reason: ControllerStarted
              message: The etcd backup controller is starting, and will decide if recent backups are available or if a backup
                is required
              lastTransitionTime: 2h ago
  - name: a backup failed
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: RecentBackup
              status: 'False'
              reason: Error
              message: Backup failed
              lastTransitionTime: 2h ago
