format: 1
id: operator-keeps-progressing
title: >-
  Cluster operator {{ operator.name }} {{ condition.type == 'Progressing' && condition.status == 'True' ? 'is still progressing' : 'does not know its state' }}
class: symptom
severity: warning
product: openshift
fallback: true
match:
  - object: ClusterOperator.config.openshift.io
    as: operator
    condition: [Progressing=True, Progressing=Unknown, Degraded=Unknown]
grace: 45m
# These two roll out node by node, for as long as the cluster is large.
info_if: has(cluster.updatingTo) && operator.name in ['machine-config', 'network'] && age(condition.lastTransitionTime) < duration('6h')
follows: [mentions, operands, nodes, namespaces, dependencies]
cause: It has been rolling out a change, or waiting for something, for {{ age(condition.lastTransitionTime) }}.
workaround:
  text: Its message says what it waits for.
  commands: oc describe clusteroperator {{ operator.name }}
