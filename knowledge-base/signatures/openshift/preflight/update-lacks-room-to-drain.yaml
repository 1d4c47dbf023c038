format: 1
id: update-lacks-room-to-drain
title: The other nodes do not have enough capacity for the pods of {{ self.name }}
summary: There is not enough capacity to drain a node
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - object: Node
  - let:
      stranded: strandedBy(self)
  - where: stranded.exists(p, true)
subjects: "[self, stranded.gatheredOnly()]"
group_by: cluster
show: "[self.status.allocatable.memory, stranded.first().spec.nodeName]"
risks_update: true
cause: >-
  While the node is drained and rebooted, {{ size(stranded.gatheredOnly()) }} of its pods would stay Pending, such as
  {{ stranded.first() }}.
workaround:
  text: Add a node, or scale down a workload during the update. `mgtriage capacity` shows the free capacity of each node.
  commands: oc describe node {{ self.name }}
