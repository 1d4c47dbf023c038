format: 1
id: mco-os-image-mismatch
title: A node rebooted into the wrong OS image
class: environment
severity: warning
product: openshift
match:
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says: 'expected target osImageURL "<_>", have "<_>"'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
      - log: 'expected target osImageURL "<_>", have "<_>"'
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
  The daemon staged a new OS image and rebooted, but the node started with a different image, usually the old one. The reason is
  in the journal of rpm-ostreed or ostree-finalize-staged from before the reboot.
workaround:
  text: >-
    Read those journals first. On OKD 4.6, one user recovered by running /run/bin/machine-config-daemon pivot with the expected
    image on the node. That command changes the node's operating system.
  commands:
    - oc debug node/{{ host }} -- chroot /host journalctl -u ostree-finalize-staged -u rpm-ostreed
    - oc debug node/{{ host }} -- chroot /host rpm-ostree status
  untested: true
refs:
  - https://github.com/okd-project/okd/issues/1037
  - https://github.com/okd-project/okd/issues/596
  - https://github.com/okd-project/okd/issues/582
  - https://github.com/okd-project/okd/issues/471
