format: 1
id: kcm-degraded-while-monitoring-rolls-out
title: kube-controller-manager is Degraded only because it cannot query monitoring
class: environment
severity: warning
confidence: likely
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: kube-controller-manager
    condition: Degraded=True
    says: "error fetching rules"
    generic: true
    as: manager
  - let:
      degradedFor: age(condition.lastTransitionTime)
  - object: ClusterOperator.config.openshift.io
    name: monitoring
    where: self.isTrue('Progressing') || self.isFalse('Available')
    as: monitoring
  # When it lasts, what is wrong with monitoring is the real finding.
  - where: >-
      !(degradedFor > duration('2h') && (monitoring.isTrue('Degraded') || monitoring.isFalse('Available')))
follows: [mentions]
cause: >-
  The operator asks Prometheus whether the garbage collector's alerts are firing, and reports a failed query as its own error.
  Monitoring is rolling out or unavailable, so the query fails. This does not mean that anything is wrong with the controller
  manager, but it can slow an installation or update.
workaround:
  text: >-
    Wait for monitoring to become available. If it does not, check monitoring and the network, not the controller manager.
  commands:
    - oc get clusteroperator monitoring
    - oc get pods -n openshift-monitoring
  untested: true
fix: From 4.13 the operator ignores the first hour of a monitoring rollout.
source:
  wording: openshift/cluster-kube-controller-manager-operator@3396d80b68:pkg/operator/gcwatchercontroller/gcwatcher_controller.go
