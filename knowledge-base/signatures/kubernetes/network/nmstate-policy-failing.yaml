format: 1
id: nmstate-policy-failing
title: Network policy {{ self.name }} of NMState is not applied
summary: A network policy of NMState is not applied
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
cause: "NMState rolls a node back when the new configuration fails or cuts it off. It says: {{ message }}"
workaround:
  text: The enactment of each failing node has the whole error.
  commands: oc get nodenetworkconfigurationenactments -l nmstate.io/policy={{ self.name }} -o yaml
  untested: true
