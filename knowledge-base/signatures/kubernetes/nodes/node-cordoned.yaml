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
  New pods are not scheduled on these nodes. {{ node.isBeingRemoved() ? 'Node ' + node.name + ' is being removed.' : 'Someone
  cordoned them, or a drain is in progress or stuck.' }}
workaround:
  text: If the maintenance is finished and the nodes should stay in the cluster, uncordon them.
  commands:
    - oc get node {{ node.name }} -o yaml > node-{{ node.name }}.yaml
    - oc adm uncordon {{ node.name }}
  risk: Pods can then be scheduled on a node that may still be under maintenance.
