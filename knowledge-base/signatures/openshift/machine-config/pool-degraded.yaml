format: 1
id: pool-degraded
title: MachineConfigPool {{ self.name }} is degraded
summary: A MachineConfigPool is degraded
class: symptom
severity: warning
product: openshift
match:
  - object: MachineConfigPool.machineconfiguration.openshift.io
    where: self.isTrue('Degraded') || self.isTrue('NodeDegraded') || self.isTrue('RenderDegraded')
  - let:
      faults: self.status.conditions.filter(c, c.type.endsWith('Degraded') && c.status == 'True')
show: faults
since: faults.map(c, timestamp(c.lastTransitionTime)).min()
critical_if: self.isTakingUpdate()
follows: [nodes, mentions, waits]
blocks_update: true
cause: >-
  {{ self.isTrue('RenderDegraded') ? 'Its MachineConfigs cannot be merged into one' : 'A node cannot apply the
  configuration' }}, so no change or update reaches the rest of the pool. {{ faults.map(c, c.message.orValue('')).join('
  ').trim() }}
workaround:
  text: Compare the pool's newest MachineConfig with the one that its nodes run. The newest one is usually the cause.
  commands:
    - oc describe mcp {{ self.name }}
    - oc get machineconfigs --sort-by=.metadata.creationTimestamp
  untested: true
