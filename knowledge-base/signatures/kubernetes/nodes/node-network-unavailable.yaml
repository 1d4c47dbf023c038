format: 1
id: node-network-unavailable
title: Node {{ self.name }} has no pod network
summary: A node has no pod network
class: symptom
severity: warning
product: kubernetes
match:
  - object: Node
    condition: NetworkUnavailable=True
    where: "!self.isLost()"
group_by: cluster
during: [join, return, install]
follows: [network-agent]
cause: The node's routes or network plugin are not set up, so normal pods are not scheduled on it. {{ message.orValue('') }}
workaround:
  text: Check the network plugin's pod on that node.
  commands: oc get pods -A --field-selector spec.nodeName={{ self.name }}
  untested: true
