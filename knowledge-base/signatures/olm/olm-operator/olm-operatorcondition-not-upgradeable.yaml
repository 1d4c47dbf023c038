format: 1
id: olm-operatorcondition-not-upgradeable
title: "{{ csv.name }} waits, because the running operator says that it must not be upgraded"
summary: An upgrade waits, because the running operator says that it must not be upgraded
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
  The installed version has set Upgradeable=False in its OperatorCondition, and OLM holds the new one back until
  that changes. This is normal for a short while, as operands roll out.
workaround:
  text: Deal with what the operator gives as its reason.
  commands: oc get operatorcondition -n {{ csv.namespace }} -o yaml
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operatorconditions.go
