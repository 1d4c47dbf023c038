format: 1
id: oadp-restore-dynamic-pv-timeout
title: A restore times out while Velero patches its new volumes
class: bug
severity: warning
product: oadp
fixed_in: 1.4.1
match:
  - any:
      - object: Restore.velero.io
        says: 'fail to patch dynamic PV, err: context deadline exceeded'
      - log: 'fail to patch dynamic PV, err: context deadline exceeded'
        pod: velero*
fresh: 2d
group_by: cluster
cause: >-
  Velero waits a fixed time for each restored claim to bind. With volumeBindingMode WaitForFirstConsumer a claim without
  a pod never does (OADP-4231). With Immediate, the wait is too short for a large restore (OADP-4344).
workaround:
  text: Update OADP. The binding mode of the storage class tells which of the two this is.
  commands: oc get storageclasses
  untested: true
refs:
  - OADP-4231
  - OADP-4344
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
