format: 1
cases:
  - name: available but unowned
    expect: match
    origin: constructed
    objects:
      - kind: BackupSchedule.cluster.open-cluster-management.io
        name: open-cluster-management-backup/nightly
        status:
          phase: FailedValidation
          lastMessage: >-
            Backup storage location is not available. Check velero.io.BackupStorageLocation and validate storage
            credentials.
      - kind: BackupStorageLocation.velero.io
        name: open-cluster-management-backup/dpa-1
        status: {phase: Available}
    mentions: dpa-1
  - name: really unavailable
    expect: silent
    origin: constructed
    objects:
      - kind: BackupSchedule.cluster.open-cluster-management.io
        name: open-cluster-management-backup/nightly
        status:
          phase: FailedValidation
          lastMessage: >-
            Backup storage location is not available. Check velero.io.BackupStorageLocation and validate storage
            credentials.
      - kind: BackupStorageLocation.velero.io
        name: open-cluster-management-backup/dpa-1
        status: {phase: Unavailable}
    also: custom-resource-failing
