format: 1
id: update-drain-waits-for-room
title: The drain of {{ node.name }} would be blocked by {{ budget }}
summary: A drain would be blocked because no other node has capacity
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - each: list('PodDisruptionBudget.policy').gatheredOnly().filter(b, b.status.disruptionsAllowed > 0)
    as: budget
  - let:
      pods: selected('Pod', budget.namespace, budget.spec.selector).gatheredOnly()
  - each: >-
      pods.map(p, p.spec.nodeName).distinct()
      .filter(name, size(pods.filter(p, p.spec.nodeName == name)) > budget.status.disruptionsAllowed).map(name, ref('Node', '', name))
    as: node
    where: size(strandedBy(node).gatheredOnly().filter(p, p in pods)) > budget.status.disruptionsAllowed
subjects: [budget, node]
show: "[budget.status.disruptionsAllowed]"
blocks_update: true
cause: >-
  The PodDisruptionBudget allows the next eviction only after the previous pod is running again, and no other node has capacity
  for that pod.
workaround:
  text: Add a node, or scale down a workload during the update. `mgtriage capacity` shows the free capacity of each node.
  commands: oc describe node {{ node.name }}
