format: 1
id: olm-operator-panic-on-csv-delete
title: olm-operator panics on a CSV whose replacement no longer exists
class: bug
severity: warning
confidence: likely
product: olm
affected: ">=4.11"
match:
  - panic:
      - nil pointer dereference
      - olm.(*Operator).transitionCSVState
    namespace: openshift-operator-lifecycle-manager
    pod: olm-operator-*
    where: self.stack.crashingFrame().orValue('transitionCSVState').contains('transitionCSVState')
  - object: OperatorGroup.operators.coreos.com
    where: self.spec.upgradeStrategy == 'TechPreviewUnsafeFailForward'
  - object: ClusterServiceVersion.operators.coreos.com
    as: csv
    namespace: "{{ operatorGroup.namespace }}"
    where: self.status.phase == 'Replacing' && !csvsIn(self.namespace).exists(c, c.spec.replaces == self.name)
critical_if: panic.pod.containerStatuses().exists(c, c.state.waiting.reason == 'CrashLoopBackOff')
cause: >-
  {{ csv.orValue('A CSV') }} is in the phase Replacing, but no CSV replaces it any more. With the upgrade strategy
  TechPreviewUnsafeFailForward, which {{ operatorGroup.orValue('the OperatorGroup') }} sets, OLM uses the replacement without
  checking that there is one.
workaround:
  text: >-
    Set spec.upgradeStrategy of the OperatorGroup to Default, so that OLM does not run the faulty code. This is inferred from
    the source code. The CSV stays in Replacing until a newer one is installed.
  commands: oc get operatorgroup,csv -n {{ operatorGroup.namespace }}
  untested: true
fix: >-
  The fix was merged into upstream OLM in August 2026. No OpenShift release is known to have it.
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/pull/3891
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/3164
source:
  wording: openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go
  introduced_by: openshift/operator-framework-olm@bdd0910533
  fixed_by: operator-framework/operator-lifecycle-manager@39ea714fa9
