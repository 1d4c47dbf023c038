format: 1
id: monitoring-degraded-by-one-down-node
title: Monitoring is degraded only because {{ node.name }} is not ready
summary: Monitoring is degraded only because one node is not ready
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: '2023-01-03', ref: OCPBUGS-1998}
match:
  - object: ClusterOperator.config.openshift.io
    name: monitoring
    condition: [Degraded=True, Available=False, Progressing=True]
    says: expected <_> ready pods for "node-exporter" daemonset
    generic: true
  - object: Node
    where: self.isLost()
follows: [exporter-nodes]
group_by: cluster
cause: >-
  In these releases the operator wants a ready node-exporter on every node, whatever maxUnavailable allows. One lost
  node therefore degrades it and holds up updates.
workaround:
  text: Bring the node back or remove it; that is the fault to work on.
  commands:
    - oc describe node {{ node.name }}
  untested: true
refs:
  - OCPBUGS-1998
  - https://github.com/openshift/cluster-monitoring-operator/pull/1812
