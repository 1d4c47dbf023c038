format: 1
id: olm-operatorcondition-not-upgradeable
title: "{{ csv.name }} is waiting, because the running operator reports that it must not be upgraded"
summary: An upgrade is waiting, because the running operator reports that it must not be upgraded
class: environment
severity: warning
product: olm
match:
  - object: ClusterServiceVersion.operators.coreos.com
    as: csv
    at: status.message
    says: "operator is not upgradeable: <objection...>"
    where: "!self.isCopy() && self.status.phase == 'Pending'"
subjects: csv.withCsvWaiters()
since: csv.status.lastTransitionTime
during: operator-install
follows: [mentions]
cause: >-
  The installed version has set Upgradeable=False in its OperatorCondition, and OLM does not install the new version until that
  changes. This is normal for a short time, while operands roll out.
workaround:
  text: Fix the problem that the operator gives as the reason.
  commands: oc get operatorcondition -n {{ csv.namespace }} -o yaml
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operatorconditions.go
