format: 1
id: oadp-s3-checksum-rejected
title: The object store rejects the checksums that Velero sends
class: bug
severity: warning
product: oadp
merged:
  - branch: '1.4'
    ref: OADP-4274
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
  Since v1.9.1 the AWS plugin adds a CRC32 checksum to uploads, which many S3-compatible stores do not accept.
workaround:
  text: >-
    Set checksumAlgorithm to an empty string in the config of the backup location. That needs plugin v1.9.2 or later.
  commands: oc get backups.velero.io,backupstoragelocations -A
refs:
  - OADP-4274
  - https://github.com/openshift/oadp-operator/pull/1421
  - https://github.com/velero-io/velero/issues/8203
  - https://github.com/velero-io/velero/issues/7534
