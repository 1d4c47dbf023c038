format: 1
id: pool-count-differs
title: >-
  MachineConfigPool {{ self.name }} reports {{ self.status.machineCount }} nodes, but only {{ size(members) }} match its
  selector
summary: A MachineConfigPool reports more nodes than match its selector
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
cause: The pool's status is stale. A node was just removed, or the machine-config controller is not working.
workaround:
  text: If the numbers still differ, read the controller's log.
  commands: >-
    oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller
  untested: true
