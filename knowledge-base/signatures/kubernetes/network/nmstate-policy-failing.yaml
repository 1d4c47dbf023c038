format: 1
id: nmstate-policy-failing
title: NMState policy {{ self.name }} is not applied
summary: An NMState network configuration policy is not applied
class: symptom
severity: warning
product: kubernetes
match:
  - object: NodeNetworkConfigurationPolicy.nmstate.io
    condition: Degraded=True
  - object: NodeNetworkConfigurationEnactment.nmstate.io
    name: "*.{{ self.name }}"
    condition: Failing=True
    optional: true
follows: [mentions]
cause: "NMState rolls back a node when the new configuration fails or disconnects the node. NMState reports: {{ message }}"
workaround:
  text: Read the full error in the NodeNetworkConfigurationEnactment of each failing node.
  commands: oc get nodenetworkconfigurationenactments -l nmstate.io/policy={{ self.name }} -o yaml
  untested: true
