format: 1
id: oadp-snapshotcontent-annotation-error
title: Backup {{ backup.name }} is marked partially failed by a passing snapshot error
summary: A backup is marked partially failed by a passing snapshot error
class: bug
severity: warning
confidence: likely
product: oadp
match:
  - object: Backup.velero.io
    where: self.status.phase == 'WaitingForPluginOperationsPartiallyFailed'
  - any:
      - object: VolumeSnapshotContent.snapshot.storage.k8s.io
        says: failed to remove VolumeSnapshotBeingCreated annotation
        generic: true
        where: self.labels['velero.io/backup-name'].orValue(backup.name) == backup.name
      - log: failed to remove VolumeSnapshotBeingCreated annotation
        pod: velero*
cause: >-
  The snapshot controller briefly failed to clear an annotation on a VolumeSnapshotContent, and the plugin counts that
  as a failed snapshot. The 1.3.0 release notes list the problem.
workaround:
  text: Check whether the snapshot became ready after all, and run the backup again.
  commands: oc get volumesnapshotcontents
  untested: true
refs:
  - OADP-2871
  - https://github.com/openshift/openshift-docs/blob/099a81de218b02de75bfebb80b03ef6d23973e90/modules/oadp-release-notes-1-3-0.adoc
