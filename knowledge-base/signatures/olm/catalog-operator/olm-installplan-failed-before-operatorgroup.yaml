format: 1
id: olm-installplan-failed-before-operatorgroup
title: An InstallPlan in {{ installPlan.namespace }} failed for good because the OperatorGroup came after it
summary: An InstallPlan failed for good because the OperatorGroup came after it
class: bug
severity: warning
product: olm
merged:
  - {branch: '4.8', ref: BZ-1982250}
match:
  - object: InstallPlan.operators.coreos.com
    says: no operator group found that is managing this namespace
    generic: true
    where: self.status.phase == 'Failed' && !self.isPastPlan()
  - object: OperatorGroup.operators.coreos.com
    namespace: "{{ installPlan.namespace }}"
    where: timestamp(self.metadata.creationTimestamp) >= timestamp(installPlan.metadata.creationTimestamp)
subjects: installPlan.withPlanWaiters()
cause: >-
  The namespace had no OperatorGroup when the plan first ran. It has {{ operatorGroup.name }} now, but a regression
  makes that failure final, where OLM used to try again.
workaround:
  text: >-
    Delete the Subscription and create it again, so that a new plan is made. In automation, create the OperatorGroup
    first.
  commands: oc get subscription.operators.coreos.com,installplan -n {{ installPlan.namespace }}
  untested: true
refs:
  - BZ-1982250
  - https://github.com/openshift/operator-framework-olm/commit/f8e9c0ed81f97421d668f44f93de3c83f23d4006
