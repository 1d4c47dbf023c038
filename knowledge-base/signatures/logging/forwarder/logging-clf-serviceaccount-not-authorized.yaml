format: 1
id: logging-clf-serviceaccount-not-authorized
title: The service account of forwarder {{ object.name }} is not allowed to collect its logs
summary: A forwarder's service account is not allowed to collect its logs
class: misconfiguration
severity: warning
product: logging
match:
  - object:
      - ClusterLogForwarder.observability.openshift.io
      - ClusterLogForwarder.logging.openshift.io
    says: insufficient permissions on service account, not authorized to collect <types...> logs
cause: >-
  Each input type needs its own ClusterRole bound to the service account. The roles for {{ types }} are not bound. The operator
  does not deploy a collector until they are.
workaround:
  text: For each of these input types, bind its collect ClusterRole to the forwarder's service account.
  commands: oc get {{ object.target() }} -n {{ object.namespace }} -o yaml
refs:
  - https://github.com/openshift/cluster-logging-operator/blob/master/internal/validations/observability/validate_permissions.go
