format: 1
id: operator-unavailable-or-degraded
title: >-
  Cluster operator {{ operator.name }} is {{ operator.isTrue('Available') ? 'degraded' : 'unavailable' }}
summary: A cluster operator is unavailable or degraded
class: symptom
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    as: operator
    condition: [Available=False, Available=Unknown, Degraded=True]
during: [operand-restart, install]
critical_if: "!operator.isTrue('Available') || cluster.updating"
follows: [mentions, operands, nodes, namespaces, dependencies]
blocks_update: true
cause: "{{ hostedNote(operator.name) }}A component that this operator manages is not working correctly."
workaround:
  text: Check the operator's configuration and the pods that it runs. The operator recovers automatically when they are healthy.
  commands: oc describe clusteroperator {{ operator.name }}
