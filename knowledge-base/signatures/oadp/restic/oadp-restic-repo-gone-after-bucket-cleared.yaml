format: 1
id: oadp-restic-repo-gone-after-bucket-cleared
title: Restic backups fail because their repository is missing from the bucket
class: bug
severity: warning
product: oadp
match:
  - any:
      - log:
          - >-
            Error checking repository for stale locks<...>unable to open config file: Stat: The specified key does not exist
          - >-
            unable to open config file: Stat: The specified key does not exist<...>Error checking repository for stale locks
        pod: velero*
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'Error checking repository for stale locks'
            pod: velero*
          - log: 'unable to open config file: Stat: The specified key does not exist'
            pod: velero*
            as: rest
group_by: cluster
cause: >-
  The bucket no longer contains the repository, usually because it was emptied. Velero still has a record of it, so it does not
  create a new one.
workaround:
  text: >-
    Find the repository object of the namespace (BackupRepository, or ResticRepository before OADP 1.2), and compare it
    with the bucket.
  commands: oc get backuprepositories.velero.io -n {{ log.namespace }}
  untested: true
refs:
  - https://github.com/vmware-tanzu/velero/issues/4421
  - https://github.com/openshift/oadp-operator/blob/oadp-1.3/docs/TROUBLESHOOTING.md
source:
  wording: openshift/velero@e87df89aab:pkg/controller/backup_repository_controller.go
  unchecked: No source names a release that brought it in or fixed it.
