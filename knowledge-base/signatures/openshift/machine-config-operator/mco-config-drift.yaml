format: 1
id: mco-config-drift
title: >-
  {{ path }} on a node differs from its MachineConfig
summary: A file on a node differs from its MachineConfig
class: misconfiguration
severity: warning
product: openshift
match:
  - any:
      - object: [Node, MachineConfigPool.machineconfiguration.openshift.io]
        says:
          - 'content mismatch for file "<path>"'
          - 'mode mismatch for file: "<path>"'
        where: self.annotations['machineconfiguration.openshift.io/state'] != 'Done' && condition.status != 'False'
      - log:
          - 'content mismatch for file "<path>"'
          - 'mode mismatch for file: "<path>"'
        namespace: openshift-machine-config-operator
        pod: machine-config-daemon*
  - let:
      host: >-
        object.kind == 'Node' ? object.name : log.node.name.orValue(message.extract('Node (\\S+) is reporting'))
subjects: [object, log.node]
group_by: "{{ path }}"
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  The Machine Config Operator manages {{ path }}, and a person or a program has changed its contents or mode on the node. The
  machine config daemon marks the node as Degraded and applies no more changes to it, so its MachineConfigPool cannot finish an
  update.
workaround:
  text: >-
    Restore the file so that it matches the MachineConfig. Or create the force file, which makes the machine config daemon apply
    the whole configuration again.
  commands:
    - oc debug node/{{ host }} -- chroot /host cat {{ path }} > {{ host }}-{{ path.split('/').last() }}
    - oc debug node/{{ host }} -- chroot /host touch /run/machine-config-daemon-force
  risk: The daemon rewrites every file that it manages, so local changes are lost. It also reboots the node.
refs:
  - https://github.com/okd-project/okd/issues/411
  - https://github.com/okd-project/okd/issues/471
