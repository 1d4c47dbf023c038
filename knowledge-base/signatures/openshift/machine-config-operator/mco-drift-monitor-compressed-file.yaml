format: 1
id: mco-drift-monitor-compressed-file
title: The drift monitor may be wrong about the compressed file {{ path }}
summary: The drift monitor may be wrong about a compressed file
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: "2021-12-17", ref: BZ-2032565}
match:
  - where: "!inRange(cluster.version, '>=4.11')"
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says: 'content mismatch for file "<path>"'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
        generic: true
      - log: 'content mismatch for file "<path>"'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
        generic: true
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
  - object: MachineConfig.machineconfiguration.openshift.io
    where: self.spec.config.storage.files.exists(f, f.path == path && f.contents.compression.orValue('') != '')
subjects: [object, log.node]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  A MachineConfig gives {{ path }} in compressed form. Early builds of the drift monitor compare that compressed data
  with the plain file on disk, and report a mismatch although nobody changed it. A real edit gives the same message.
workaround:
  text: >-
    Compare the file on the node with the unpacked contents from the MachineConfig. If they agree, supply the file
    uncompressed; if not, restore it.
  commands:
    - oc debug node/{{ host }} -- chroot /host cat {{ path }}
  untested: true
refs:
  - BZ-2032565
  - https://github.com/openshift/machine-config-operator/pull/2874
