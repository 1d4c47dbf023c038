format: 1
id: acm-policy-framework-crash-operatorpolicy-dependency
title: governance-policy-framework keeps crashing while a policy depends on an OperatorPolicy
class: bug
severity: critical
confidence: likely
product: acm
fixed_in: 2.10.4
match:
  - object: Pod
    name: governance-policy-framework-*
    where: >-
      self.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff' || c.restartCount >= 3 &&
      age(c.lastState.terminated.finishedAt) < duration('30m'))
  - object: Policy.policy.open-cluster-management.io
    where: >-
      [self.spec.dependencies, self.spec['policy-templates'].map(t, t.extraDependencies).flatten()].flatten().exists(d,
      d.kind == 'OperatorPolicy')
  - log:
      - leader election lost
      - "x509: certificate signed by unknown authority"
      - i/o timeout
      - "connect: connection refused"
      - no such host
    pod: governance-policy-framework-*
    as: hubLost
    within: 30m
    generic: true
    optional: true
  - where: "!has(hubLost)"
cause: >-
  {{ policy }} depends on an OperatorPolicy, a kind that the add-on's service account has no permission for. The
  add-on crashes on it, and syncs no policies while it is down.
workaround:
  text: Update ACM. Until then, take the OperatorPolicy out of the policy's dependencies on the hub.
  risk: The policy then no longer waits for that operator.
  untested: true
refs:
  - ACM-12436
  - https://github.com/stolostron/rhacm-docs/blob/2.10_stage/release_notes/errata.adoc
