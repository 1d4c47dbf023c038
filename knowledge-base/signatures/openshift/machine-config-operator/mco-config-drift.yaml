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
      began: >-
        list('MachineConfigPool.machineconfiguration.openshift.io').gatheredOnly().filter(p,
        p.isTrue('NodeDegraded')).map(p, p.conditionOf('NodeDegraded').lastTransitionTime).first().orValue(log.first)
      said: message.orValue(log.text)
  - log: Re-bootstrapping kubelet in response to deferred kubeconfig changes
    as: restart
    where: >-
      (!present(self.node) || !has(host) || self.node.name == host) && !(self.first > log.last) && !(began - self.last >
      duration('24h'))
    optional: true
  # Two bugs give the same message, in the releases that have them.
  - where: >-
      said.contains('mode mismatch') || ((!has(restart) || inRange(cluster.version, '>=4.17')) &&
      (inRange(cluster.version, '>=4.11') ||
      !list('MachineConfig.machineconfiguration.openshift.io').gatheredOnly().exists(m,
      m.spec.config.storage.files.exists(f, f.path == path && f.contents.compression.orValue('') != ''))))
subjects: [object, log.node]
group_by: "{{ path }}"
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  The Machine Config Operator owns {{ path }}, and a person or an agent has changed its contents or mode on the node.
  The daemon marks the node Degraded and applies nothing more to it, so its pool cannot finish an update.
workaround:
  text: >-
    Put the file back as the MachineConfig has it. Or create the force file, and the daemon will apply the whole
    configuration again.
  commands:
    - oc debug node/{{ host }} -- chroot /host cat {{ path }} > {{ host }}-{{ path.split('/').last() }}
    - oc debug node/{{ host }} -- chroot /host touch /run/machine-config-daemon-force
  risk: The daemon rewrites every file that it manages, losing local changes, and reboots the node.
refs:
  - https://github.com/okd-project/okd/issues/411
  - https://github.com/okd-project/okd/issues/471
