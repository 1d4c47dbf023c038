format: 1
id: oadp-empty-pvc-snapshot-not-found
title: Data Mover cannot restore a PersistentVolumeClaim that was empty
class: bug
severity: warning
product: oadp
affected: ">=1.3 <1.5"
fixed_in: 1.4.1
match:
  - any:
      - object: DataDownload.velero.io
        says: 'Unable to load snapshot : snapshot not found'
      - log: 'Unable to load snapshot : snapshot not found'
        pod:
          - velero*
          - node-agent*
          - restic*
fresh: 2d
group_by: cluster
cause: >-
  The backup took no snapshot of a volume that was empty, so the restore asks Kopia for a snapshot with no ID. The message does
  not mean that a real snapshot is lost.
workaround:
  text: Update OADP, and then take a new backup. The fix changes how backups are taken, so it does not repair older backups.
  commands: oc get datadownloads -A
  untested: true
refs:
  - OADP-3106
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
source:
  wording: openshift/velero@e87df89aab:pkg/uploader/kopia/snapshot.go
  fixed_by: openshift/velero@74ffa50bb4
  unchecked: The release notes name 1.4.1, but the fix is already in Velero 1.14.0, on which 1.4.0 may be built.
