format: 1
id: oadp-velero-csi-plugin-memory-leak
title: Velero runs out of memory, and this release leaks memory with each CSI backup
class: bug
severity: warning
confidence: possible
product: oadp
affected: "1.4"
fixed_in: 1.4.1
match:
  - object: Pod
    name: velero*
    where: self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.lastExit().reason == 'OOMKilled'
  - object: DataProtectionApplication.oadp.openshift.io
    namespace: '{{ pod.namespace }}'
    where: '''csi'' in self.spec.configuration.velero.defaultPlugins'
show: status.lastExit()
info_if: status.ready && status.restartCount < 3 && age(status.lastExit().finishedAt) > duration('3h')
cause: >-
  Plugin instances stay in memory after a CSI or Data Mover backup. A limit that is too low for one large backup would
  look the same.
workaround:
  text: Check whether Velero's memory usage grows from one backup to the next. If so, update OADP.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
  untested: true
refs:
  - OADP-4448
  - https://github.com/velero-io/velero/issues/7925
  - https://github.com/openshift/openshift-docs/blob/3a30003d2218e152aae610e9e0182b814ef9171b/modules/oadp-1-4-1-release-notes.adoc
source:
  wording: openshift/velero@386fbb1ea6:pkg/backup/backup.go
  fixed_by: openshift/velero@386fbb1ea6
