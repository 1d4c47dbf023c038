format: 1
id: oadp-empty-pvc-snapshot-not-found
title: Data Mover cannot restore a claim that was empty
class: bug
severity: warning
product: oadp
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
  The restore of an empty volume asks Kopia for a snapshot with an empty id. The message does not mean that a real snapshot
  is lost.
workaround:
  text: Update OADP.
  commands: oc get datadownloads -A
  untested: true
refs:
  - OADP-3106
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
