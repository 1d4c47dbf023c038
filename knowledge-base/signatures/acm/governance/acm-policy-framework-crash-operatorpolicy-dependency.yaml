format: 1
id: acm-policy-framework-crash-operatorpolicy-dependency
title: governance-policy-framework keeps crashing while a policy depends on an OperatorPolicy
class: bug
severity: critical
confidence: likely
product: acm
affected: "2.10"
fixed_in: [2.10.4, 2.11.0 inferred]
match:
  - object: Pod
    name: governance-policy-framework-*
    where: >-
      self.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff' || c.restartCount >= 3 &&
      age(c.lastState.terminated.finishedAt) < duration('30m'))
  - log:
      - cannot list resource "operatorpolicies"
      - cannot watch resource "operatorpolicies"
    namespace: "{{ pod.namespace }}"
    pod: "{{ pod.name }}"
    generic: true
  - object: Policy.policy.open-cluster-management.io
    where: >-
      [self.spec.dependencies, self.spec['policy-templates'].map(t, t.extraDependencies).flatten()].flatten().exists(d,
      d.kind == 'OperatorPolicy')
cause: >-
  {{ policy }} depends on an OperatorPolicy. The add-on looks for it outside the cluster's namespace, where it has no
  permissions, and crashes. It syncs no policies while it is down.
workaround:
  text: Update ACM. Until then, remove the OperatorPolicy from the policy's dependencies on the hub.
  risk: The policy then no longer waits for that operator.
  untested: true
refs:
  - ACM-12436
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/errata.adoc
source:
  wording: stolostron/kubernetes-dependency-watches@5e79488a06:client/client.go
  fixed_by: [stolostron/governance-policy-framework-addon@5b32ec670d, stolostron/governance-policy-framework-addon@a5281c7f3d]
  unchecked: No source quotes the log, so the line is the API server's usual refusal, which the watcher's code logs.
