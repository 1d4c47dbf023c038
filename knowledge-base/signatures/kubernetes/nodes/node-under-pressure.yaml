format: 1
id: node-under-pressure
title: Nodes report {{ condition.type }}
summary: Nodes report resource pressure
class: symptom
severity: warning
product: kubernetes
match:
  - object: Node
    condition: [MemoryPressure=True, DiskPressure=True, PIDPressure=True, NetworkUnavailable=True]
group_by: "{{ condition.type }}"
during: join
follows: mentions
cause: >-
  {{ condition.type == 'NetworkUnavailable' ? 'The network of the node has not been set up.' : 'The node has reached an eviction
  threshold. The kubelet evicts pods and accepts no new pods until the pressure ends.' }}
workaround:
  text: Find out what is using up this resource on the node.
  commands: oc describe node {{ node.name }}
