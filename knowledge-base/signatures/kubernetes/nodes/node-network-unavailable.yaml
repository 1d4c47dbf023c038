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
cause: Its routes or its network plugin are not set up, so it takes no ordinary pods. {{ message.orValue('') }}
workaround:
  text: Look at the network plugin's pod on that node.
  commands: oc get pods -A --field-selector spec.nodeName={{ self.name }}
  untested: true
