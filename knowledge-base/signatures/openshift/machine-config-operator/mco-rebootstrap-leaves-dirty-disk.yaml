format: 1
id: mco-rebootstrap-leaves-dirty-disk
title: A node was left half updated when its daemon lost the API server
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: "2024-04-26", ref: OCPBUGS-33018}
  - {branch: main, date: "2024-05-06", ref: OCPBUGS-33018}
match:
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
      began: >-
        list('MachineConfigPool.machineconfiguration.openshift.io').gatheredOnly().filter(p,
        p.isTrue('NodeDegraded')).map(p, p.conditionOf('NodeDegraded').lastTransitionTime).first().orValue(log.first)
  - log: Re-bootstrapping kubelet in response to deferred kubeconfig changes
    as: restart
    where: >-
      (!present(self.node) || !has(host) || self.node.name == host) && !(self.first > log.last) && !(began - self.last >
      duration('24h'))
  - object: Pod
    namespace: openshift-machine-config-operator
    name: machine-config-daemon*
    where: self.spec.nodeName == host && self.containerStatuses().exists(c, c.lastState.terminated.exitCode == 255)
    optional: true
  # In a ticket, this puts the bug ahead of mco-config-drift, which reads the same two lines.
  - log: Re-bootstrapping kubelet in response to deferred kubeconfig changes and
    as: telltale
    pasted_only: true
    optional: true
subjects: [object, log.node]
group_by: cluster
info_if: log.node.annotations['machineconfiguration.openshift.io/state'] == 'Done' && age(log.last) > duration('30m')
critical_if: has(cluster.updatingTo) || cluster.installing
cause: >-
  While it was writing a new configuration, the machine config daemon met an API error, took it as a reason to
  re-bootstrap the kubelet, and exited without undoing its writes. Each new daemon now finds that {{ path }} differs
  from the old configuration, and refuses to go on. It was seen on updates from 4.15 to nightly builds of 4.16.
workaround:
  text: Have the daemon apply the configuration without checking the disk first, as for any other mismatch.
  commands:
    - oc debug node/{{ host }} -- chroot /host cat {{ path }} > {{ host }}-{{ path.split('/').last() }}
    - oc debug node/{{ host }} -- chroot /host touch /run/machine-config-daemon-force
  risk: The daemon rewrites every file that it manages, losing local changes, and reboots the node.
  untested: true
refs:
  - OCPBUGS-33018
  - https://github.com/openshift/machine-config-operator/pull/4337
  - https://github.com/openshift/machine-config-operator/pull/4351
