format: 1
id: pool-count-differs
title: >-
  Machine config pool {{ self.name }} counts {{ self.status.machineCount }} nodes, but only {{ size(members) }} have its
  labels
summary: A machine config pool counts more nodes than have its labels
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: MachineConfigPool.machineconfiguration.openshift.io
    where: has(self.spec.nodeSelector)
  - let:
      members: selected('Node', '', self.spec.nodeSelector)
  - where: self.status.machineCount > size(members)
cause: The pool's status is stale. A node has only just been removed, or the machine-config controller is not at work.
workaround:
  text: If the numbers still differ, read the controller's log.
  commands: >-
    oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller
  untested: true
