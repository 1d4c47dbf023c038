format: 1
id: machine-set-short
title: >-
  {{ self.kind }} {{ self.name }} has {{ self.status.readyReplicas.orValue(0) }} of {{ self.spec.replicas }} machines
  ready
class: symptom
severity: warning
product: openshift
match:
  - where: cluster.platform != 'None'
  - object: [MachineSet.machine.openshift.io, ControlPlaneMachineSet.machine.openshift.io]
    where: >-
      has(self.status) && self.spec.state != 'Inactive' && self.status.readyReplicas.orValue(0) < self.spec.replicas
  - let:
      machines: >-
        (self.owned('Machine.machine.openshift.io') + selected('Machine.machine.openshift.io', self.namespace,
        self.spec.selector)).gatheredOnly().distinct()
# It is only growing, or its nodes are rebooting, if each machine that is not ready has that excuse.
info_if: >-
  cluster.installing || age(self.metadata.creationTimestamp) < duration('10m') || size(machines) >= self.spec.replicas
  && machines.all(m, m.status.phase == 'Running' ? cel.bind(node, ref('Node', '', m.status.nodeRef.name), !node.isLost()
  || age(node.conditionOf('Ready').lastTransitionTime) < duration(node.awaitsConfig() ? '30m' : '5m')) : m.status.phase
  != 'Failed' && age(m.metadata.deletionTimestamp.orValue(m.metadata.creationTimestamp)) < duration(cluster.platform ==
  'BareMetal' ? '90m' : '30m'))
follows: [parts]
cause: A machine counts as ready once its node is. {{ self.status.errorMessage.orValue('') }}
workaround:
  text: Look at the machines that have no ready node.
  commands: oc get machines.machine.openshift.io -n {{ self.namespace }} -o wide
  untested: true
