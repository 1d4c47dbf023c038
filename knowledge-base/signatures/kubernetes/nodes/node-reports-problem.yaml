format: 1
id: node-reports-problem
title: "Nodes report {{ complaint.name }}{{ complaint.value == 'True' ? '' : '=' + complaint.value }}"
summary: An agent on the nodes reports a problem
class: symptom
severity: warning
product: kubernetes
match:
  - object: Node
  - let:
      complaint: complaintsOf(node).find(c, c.value in ['True', 'False'])
    where: has(complaint)
group_by: "{{ complaint.name }}"
since: complaint.since
during: [join, reboot, removal]
show: complaint
cause: >-
  An agent such as the node problem detector has added this condition. The kubelet may still report the node as Ready, so pods
  are still scheduled on it{{ has(complaint.message) ? '. The agent reports: ' + complaint.message : '.' }}
workaround:
  text: Read the node's conditions, and the kernel and kubelet journals on the node.
  commands: oc describe node {{ node.name }}
