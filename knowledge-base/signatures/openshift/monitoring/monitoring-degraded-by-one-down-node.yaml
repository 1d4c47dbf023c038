format: 1
id: monitoring-degraded-by-one-down-node
title: Monitoring may be degraded only because {{ node.name }} is not ready
summary: Monitoring may be degraded only because one node is not ready
class: bug
severity: warning
confidence: possible
product: openshift
affected: ['>=4.5 <4.13']
fixed_in: ['4.13.0 inferred']
match:
  - object: ClusterOperator.config.openshift.io
    name: monitoring
    condition: [Degraded=True, Available=False, Progressing=True]
    # Not "expected N ready pods": that count leaves out the nodes that are not ready.
    says: 'openshift-monitoring/node-exporter: expected <_> desired scheduled nodes, got <_> updated scheduled nodes'
    generic: true
  - object: Node
    where: self.isLost()
group_by: cluster
cause: >-
  In the affected releases, the operator waits until node-exporter is updated on every node, and ignores maxUnavailable. The pod
  on a node that is down cannot be replaced, so one such node degrades the operator and blocks the update.
workaround:
  text: Restore the node or remove it. The node is the problem to fix.
  commands:
    - oc describe node {{ node.name }}
  untested: true
refs:
  - OCPBUGS-1998
  - https://github.com/openshift/cluster-monitoring-operator/pull/1812
source:
  wording: openshift/cluster-monitoring-operator@7702f6c7d6:pkg/client/client.go
  fixed_by: openshift/cluster-monitoring-operator@8566dfdb40
  unchecked: >-
    The wording dates from 4.5. Earlier releases may wait in the same way without saying so.
