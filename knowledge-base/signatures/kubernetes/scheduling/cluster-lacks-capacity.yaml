format: 1
id: cluster-lacks-capacity
title: "The nodes do not have enough capacity for several workloads: {{ shortage }}"
summary: The nodes do not have enough capacity for several workloads
class: environment
severity: warning
product: kubernetes
match:
  - object: Pod
    condition: PodScheduled=False
    where: self.isLive() && !self.isPlaceholder()
  - let:
      shortage: message.extract('Insufficient [a-z./-]*[a-z]|Too many pods')
    where: has(shortage)
group_by: "{{ shortage }}"
at_least: 2
during: [placement, install]
follows: scheduling
cause: Every node that these pods can run on is full. The scheduler counts what pods request, not what they actually use.
workaround:
  text: Check which pods have the largest requests on each node. Then lower the requests, or add nodes.
  commands: oc describe nodes
