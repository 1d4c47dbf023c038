format: 1
id: rook-osd-fsid-locked
title: OSD {{ osd }} cannot start because its store is locked
summary: An OSD cannot start because its store is locked
class: environment
severity: warning
product: odf
match:
  - log: _lock_fsid failed to lock /var/lib/ceph/osd/ceph-<osd>/fsid (is another ceph-osd still running?)
    pod: rook-ceph-osd-*
info_if: log.pod.isTrue('Ready')
cause: >-
  Another process has locked the store. The bug report, for Ceph 18.2.2, does not say which process. This message does not mean
  that the data is damaged.
workaround:
  text: Look for a second pod of this OSD, or a ceph-osd process left on its node.
  commands: oc get pods -n {{ log.namespace }} -l app=rook-ceph-osd -o wide
  untested: true
refs:
  - https://github.com/rook/rook/issues/14959
