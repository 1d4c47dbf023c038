format: 1
id: olm-unsupported-installmode
title: "{{ csv.name }} does not support the {{ mode }} mode that its OperatorGroup requires"
summary: An operator does not support the install mode that its OperatorGroup requires
class: misconfiguration
severity: warning
product: olm
match:
  - object: ClusterServiceVersion.operators.coreos.com
    as: csv
    at: status.message
    says: regex:(?P<mode>\w+) InstallModeType not supported, cannot configure to watch
    where: "!self.isCopy()"
subjects: csv.withCsvWaiters()
cause: >-
  The target namespaces of the OperatorGroup require the install mode {{ mode }}, which the CSV marks as unsupported in
  spec.installModes. The operator is not started.
workaround:
  text: Change the OperatorGroup's target namespaces to a supported mode, or install the operator in another namespace.
  commands:
    - oc get csv {{ csv.exactName() }} -n {{ csv.namespace }} -o jsonpath='{.spec.installModes}'
    - oc get operatorgroup -n {{ csv.namespace }} -o yaml
  untested: true
refs:
  - https://github.com/operator-framework/api/blob/master/pkg/operators/v1alpha1/clusterserviceversion.go
