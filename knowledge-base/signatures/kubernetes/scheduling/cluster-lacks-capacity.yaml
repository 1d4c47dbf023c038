format: 1
id: cluster-lacks-capacity
title: "The nodes have no room for several workloads: {{ shortage }}"
summary: The nodes have no room for several workloads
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
cause: What pods request, not what they use, fills every node that these pods may run on.
workaround:
  text: See what holds the requests on each node. Then lower them, or add nodes.
  commands: oc describe nodes
