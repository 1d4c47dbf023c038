format: 1
id: node-cordoned
title: Nodes are cordoned
class: symptom
severity: info
product: kubernetes
harmless_alone: true
match:
  - object: Node
    where: self.spec.unschedulable
group_by: cluster
since: node.spec.taints.find(t, t.key == 'node.kubernetes.io/unschedulable').timeAdded
follows: machine
cause: >-
  They take no new pods. {{ node.isBeingRemoved() ? 'Node ' + node.name + ' is being removed.' : 'Somebody cordoned them, or a drain is under way or stuck.' }}
workaround:
  text: If the work on them is over and they are to stay, let them take pods again.
  commands:
    - oc get node {{ node.name }} -o yaml > node-{{ node.name }}.yaml
    - oc adm uncordon {{ node.name }}
  risk: Pods then move onto a node that may still be under maintenance.
