format: 1
id: operator-keeps-progressing
title: >-
  Cluster operator {{ operator.name }} {{ condition.type == 'Progressing' && condition.status == 'True' ? 'is still progressing'
  : 'reports an Unknown status' }}
summary: A cluster operator keeps progressing, or reports an Unknown status
class: symptom
severity: warning
product: openshift
fallback: true
match:
  - object: ClusterOperator.config.openshift.io
    as: operator
    condition: [Progressing=True, Progressing=Unknown, Degraded=Unknown]
during: [operator-rollout, install]
follows: [mentions, operands, nodes, namespaces, dependencies]
cause: The operator has been rolling out a change, or waiting for something, for {{ age(condition.lastTransitionTime) }}.
workaround:
  text: Check whether the pods that it rolls out can be scheduled and become ready.
  commands: oc describe clusteroperator {{ operator.name }}
