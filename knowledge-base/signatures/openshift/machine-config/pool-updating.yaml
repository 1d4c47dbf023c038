format: 1
id: pool-updating
title: >-
  MachineConfigPool {{ self.name }} is updating, with {{ self.status.updatedMachineCount }} of {{ self.status.machineCount }}
  nodes done
summary: A MachineConfigPool is updating
class: symptom
severity: warning
product: openshift
match:
  - object: MachineConfigPool.machineconfiguration.openshift.io
    condition: Updating=True
    where: >-
      !self.spec.paused && !self.isTrue('Degraded') && !self.isTrue('NodeDegraded') && !self.isTrue('RenderDegraded')
during: pool-update
follows: [waits]
# Nodes that somebody cordoned can take all the places that the pool has.
blocks_update: >-
  size(self.poolNodes().filter(n, n.spec.unschedulable && !n.awaitsConfig())) >= quantity(string(self.spec.maxUnavailable.orValue(1)))
risks_update: true
cause: >-
  It has been updating for {{ age(condition.lastTransitionTime) }}. Nodes are drained and rebooted a few at a time. A node that
  is cordoned or not ready counts toward maxUnavailable. Nodes that are not updated or not available: {{
  self.poolNodes().filter(n, n.awaitsConfig() || n.isLost() || n.spec.unschedulable).map(n, n.name).join(',
  ').extract('(.+)').orValue('none in the collected data') }}.
workaround:
  text: If the number of updated nodes stops increasing, check what the machine-config-controller is waiting for.
  commands:
    - oc get mcp {{ self.name }}
    - oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller
  untested: true
