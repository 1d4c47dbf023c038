format: 1
id: oadp-restore-dynamic-pv-timeout
title: A restore times out while Velero patches its new volumes
class: bug
severity: warning
confidence: possible
product: oadp
affected: "1.4"
fixed_in: 1.4.1
match:
  - log: 'fail to patch dynamic PV, err: context deadline exceeded'
    pod: velero*
fresh: 2d
group_by: cluster
cause: >-
  Velero waits a fixed time for each restored PersistentVolumeClaim to bind. With volumeBindingMode WaitForFirstConsumer, a PVC
  without a pod never binds (OADP-4231). With Immediate, the wait is too short for a large restore (OADP-4344). A PVC that the
  storage cannot provision gives the same error.
workaround:
  text: Check that the restored PVCs can bind, then update OADP. The binding mode of the StorageClass shows which bug this is.
  commands: oc get storageclasses
  untested: true
refs:
  - OADP-4231
  - OADP-4344
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
source:
  wording: openshift/velero@f6e6228725:pkg/controller/restore_finalizer_controller.go
  introduced_by: openshift/velero@67b5e82d49
  fixed_by: [openshift/velero@7cb5b96019, openshift/velero@fea63167bc]
