format: 1
id: oadp-bsl-invalid-top-level-dirs
title: Velero rejects a backup location whose bucket contains other directories
class: misconfiguration
severity: warning
product: oadp
match:
  - any:
      - object: BackupStorageLocation.velero.io
        says:
          - Backup store contains invalid top-level directories
          - Backup store contains <_> invalid top-level directories
      - log:
          - Backup store contains invalid top-level directories
          - Backup store contains <_> invalid top-level directories
        pod: velero*
group_by: cluster
cause: >-
  Velero requires that the root of the bucket, or its prefix, contains only Velero's directories. It has found other directories
  there.
workaround:
  text: Set objectStorage.prefix for the location, or move those directories somewhere else.
  commands: oc get backups.velero.io,backupstoragelocations -A
refs:
  - https://github.com/openshift/oadp-operator/blob/oadp-1.3/docs/TROUBLESHOOTING.md
