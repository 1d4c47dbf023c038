format: 1
id: oadp-backup-interrupted-by-restart
title: '{{ object.kind }} {{ object.name }} failed because Velero restarted while it ran'
summary: A backup or restore failed because Velero restarted while it ran
class: environment
severity: warning
product: oadp
match:
  - object:
      - Backup.velero.io
      - Restore.velero.io
    says: with status "InProgress" during the server starting, mark it as
follows:
  - velero
  - mentions
info_if: age(object.status.completionTimestamp) > duration('7d')
cause: >-
  Velero cannot resume an operation, so at startup it marks any operation that was in progress as failed. The real problem is
  the reason for the restart.
workaround:
  text: Find out why the Velero pod restarted. Then run the operation again with a new name.
  commands: oc get pods -n {{ object.namespace }}
refs:
  - OADP-4224
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
