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
  An agent such as the node problem detector has added this condition. The kubelet may still call the node ready, so pods are
  still placed there{{ has(complaint.message) ? '. It says: ' + complaint.message : '.' }}
workaround:
  text: Read the node's conditions, and its kernel's and kubelet's journals.
  commands: oc describe node {{ node.name }}
