format: 1
id: mco-dangling-symlink-backup
title: A node cannot be updated because the backup of a symbolic link is a broken link
class: bug
severity: warning
product: openshift
affected: ">=4.2 <4.10"
fixed_in: ["4.10.0 inferred"]
match:
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says: 'not writing through dangling symlink <...>/etc/machine-config-daemon/orig/<path>.mcdorig'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
      - log: 'not writing through dangling symlink <...>/etc/machine-config-daemon/orig/<path>.mcdorig'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
subjects: [object, log.node]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  Before the daemon replaces /{{ path }}, it keeps a copy of the original. The original was a relative symbolic link, so the
  copy is a broken link. The daemon treats the copy as missing and tries to copy again, and cp fails.
workaround:
  text: No workaround is documented. Check the backup on the node.
  commands:
    - oc debug node/{{ host }} -- chroot /host ls -l /etc/machine-config-daemon/orig/{{ path }}.mcdorig
  untested: true
refs:
  - BZ-1970959
  - BZ-2020003
  - https://github.com/openshift/machine-config-operator/pull/2681
source:
  wording: openshift/machine-config-operator@b0511eea40:pkg/daemon/update.go
  introduced_by: openshift/machine-config-operator@4d70b0d9d1
  fixed_by: openshift/machine-config-operator@b0511eea40
