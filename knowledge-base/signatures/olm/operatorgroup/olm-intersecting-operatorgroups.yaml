format: 1
id: olm-intersecting-operatorgroups
title: "{{ csv.name }} provides APIs that another installation already provides for the same namespaces"
summary: An operator provides APIs that another installation already provides for the same namespaces
class: misconfiguration
severity: warning
product: olm
match:
  - object: ClusterServiceVersion.operators.coreos.com
    as: csv
    at: status.message
    says: intersecting operatorgroups provide the same apis
    where: "!self.isCopy()"
subjects: csv.withCsvWaiters()
cause: >-
  Two operator installations own the same CRDs, and their OperatorGroups have a target namespace in common. OLM marks
  {{ has(csv.namespace) ? 'the one in ' + csv.namespace : 'one of them' }} as failed, so that two operators do not act on the
  same resources.
workaround:
  text: >-
    Remove one of the installations, or give their OperatorGroups separate targets. Copied CSVs are not separate installations.
  commands:
    - oc get csv -A -l '!olm.copiedFrom'
    - oc get operatorgroup -A
  untested: true
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/olm/operator.go
