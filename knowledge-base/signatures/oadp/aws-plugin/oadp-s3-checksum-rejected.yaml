format: 1
id: oadp-s3-checksum-rejected
title: The object store rejects the checksums that Velero sends
class: misconfiguration
severity: warning
product: oadp
match:
  - any:
      - object:
          - Backup.velero.io
          - BackupStorageLocation.velero.io
        says:
          - api error XAmzContentSHA256Mismatch
          - Unsupported header 'x-amz-sdk-checksum-algorithm'
      - log:
          - api error XAmzContentSHA256Mismatch
          - Unsupported header 'x-amz-sdk-checksum-algorithm'
        pod: velero*
fresh: 2d
group_by: cluster
cause: >-
  From OADP 1.4 the AWS plugin adds a CRC32 checksum to uploads unless checksumAlgorithm is set to something else, and many
  S3-compatible stores do not accept it. OADP disables the checksum only in locations that a DataProtectionApplication creates,
  and only if the key is not set there.
workaround:
  text: Set checksumAlgorithm to an empty string in the config of the backup location.
  commands: oc get backups.velero.io,backupstoragelocations -A
refs:
  - https://github.com/velero-io/velero/issues/8203
  - https://github.com/velero-io/velero/issues/7534
