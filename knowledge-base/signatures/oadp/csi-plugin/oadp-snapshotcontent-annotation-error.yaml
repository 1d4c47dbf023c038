format: 1
id: oadp-snapshotcontent-annotation-error
title: Backup {{ backup.name }} is marked as partially failed because of a temporary snapshot error
summary: A backup is marked as partially failed because of a temporary snapshot error
class: bug
severity: warning
confidence: possible
product: oadp
affected: ">=1.3"
match:
  - object: Backup.velero.io
    where: self.status.phase.endsWith('PartiallyFailed') && self.status.backupItemOperationsFailed > 0
  - log:
      # The plugin of 1.3 logs only this warning. From 1.4 on, the same warning fails nothing.
      - >-
        regex:failed to remove VolumeSnapshotBeingCreated annotation.*the object has been modified.*
        backup=(?P<of>[a-z0-9./-]+) cmd=/plugins/velero-plugin-for-csi
      - >-
        regex:VolumeSnapshotContent meets an error.*failed to remove VolumeSnapshotBeingCreated annotation.*the object has
        been modified.* backup=(?P<of>[a-z0-9./-]+)
    pod: velero*
    generic: true
    where: of == backup.namespace + '/' + backup.name
cause: >-
  The CSI snapshotter hit a conflict when it tried to remove an annotation on a VolumeSnapshotContent. It retries, but Velero
  treats any error on that object as a failed snapshot. The conflict can also be harmless, so another snapshot of this backup
  may really have failed.
workaround:
  text: Check whether the snapshot became ready later, and run the backup again.
  commands: oc get volumesnapshotcontents
  untested: true
fix: >-
  The race condition was fixed in the snapshotter that OpenShift includes. Based on the merge dates, the fix is in OpenShift
  4.12.53, 4.13.36, 4.14.15 and 4.15.0. A CSI driver from another vendor has its own snapshotter.
refs:
  - OADP-2871
  - OCPBUGS-29244
  - OCPBUGS-29728
  - OCPBUGS-29433
  - OCPBUGS-29336
  - https://github.com/velero-io/velero/issues/7356
  - https://github.com/openshift/openshift-docs/blob/099a81de218b02de75bfebb80b03ef6d23973e90/modules/oadp-release-notes-1-3-0.adoc
source:
  wording:
    - openshift/csi-external-snapshotter@a683453693:pkg/sidecar-controller/snapshot_controller.go
    - openshift/velero-plugin-for-csi@428ab3d3c3:internal/backup/volumesnapshot_action.go
    - openshift/velero@f6e6228725:pkg/backup/actions/csi/volumesnapshot_action.go
  fixed_by:
    - openshift/csi-external-snapshotter@07cf357f95
    - openshift/csi-external-snapshotter@edaac7c227
    - openshift/csi-external-snapshotter@886b5ccc56
    - openshift/csi-external-snapshotter@8bcec53dee
    - openshift/csi-external-snapshotter@ff71329d8c
