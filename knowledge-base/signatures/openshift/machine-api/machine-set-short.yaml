format: 1
id: machine-set-short
title: >-
  {{ self.kind }} {{ self.name }} has {{ self.status.readyReplicas.orValue(0) }} of {{ self.spec.replicas }} machines
  ready
summary: A MachineSet has too few ready Machines
class: symptom
severity: warning
product: openshift
match:
  - where: cluster.platform != 'None'
  - object: [MachineSet.machine.openshift.io, ControlPlaneMachineSet.machine.openshift.io]
    where: >-
      has(self.status) && self.spec.state != 'Inactive' && self.status.readyReplicas.orValue(0) < self.spec.replicas
  - let:
      machines: self.machinesOf()
# Its status lags behind its machines.
info_if: size(machines) >= self.spec.replicas && machines.all(m, m.hasReadyNode())
during: [provisioning, install]
follows: [parts, mentions]
cause: A Machine is ready when its node is ready. {{ self.status.errorMessage.orValue('') }}
workaround:
  text: Check with the infrastructure provider whether the instances exist, and whether they can reach the API server.
  commands: oc get machines.machine.openshift.io -n {{ self.namespace }} -o wide
  untested: true
