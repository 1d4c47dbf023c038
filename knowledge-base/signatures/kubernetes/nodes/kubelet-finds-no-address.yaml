format: 1
id: kubelet-finds-no-address
title: The kubelet of {{ node.name }} cannot find the node's own address
summary: A kubelet cannot find its node's own address
class: environment
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Node
    where: self.isLost()
  - log: can't get ip address of node
    unit: kubelet
    count: 3
    within: 30m
    where: self.node.name == node.name
cause: >-
  No node IP address is configured for the kubelet. The kubelet could not get a usable one from a lookup of the node's name, or
  from the interface of the default route.
workaround:
  text: On the node, check that its host name resolves to one of its own addresses, and that it has a default route.
  commands: oc describe node {{ node.name }}
  untested: true
