format: 1
cases:
  - name: the status
    expect: match
    origin: constructed
    objects:
      - kind: BackupStorageLocation.velero.io
        name: openshift-adp/default
        status:
          phase: Unavailable
          message: >-
            BackupStorageLocation "default" is unavailable: Backup store contains invalid top-level directories: [logs]
  - name: the log, with many
    expect: match
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="Backup store contains 7 invalid top-level directories: [a b c ...]"
  - name: no bucket
    expect: silent
    origin: constructed
    objects:
      - kind: BackupStorageLocation.velero.io
        name: openshift-adp/default
        status:
          phase: Unavailable
          message: 'BackupStorageLocation "default" is unavailable: NoSuchBucket'
    also: custom-resource-failing
