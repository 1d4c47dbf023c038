format: 1
id: logging-clf-serviceaccount-not-authorized
title: The service account of forwarder {{ object.name }} may not collect its logs
summary: A forwarder's service account may not collect its logs
class: misconfiguration
severity: warning
product: logging
match:
  - object:
      - ClusterLogForwarder.observability.openshift.io
      - ClusterLogForwarder.logging.openshift.io
    says: insufficient permissions on service account, not authorized to collect <types...> logs
cause: >-
  Each type of input needs its own ClusterRole bound to the account, and those for {{ types }} are not. The operator
  deploys no collector until they are.
workaround:
  text: Bind the collect role of each type named to the service account of the forwarder.
  commands: oc get {{ object.target() }} -n {{ object.namespace }} -o yaml
refs:
  - https://github.com/openshift/cluster-logging-operator/blob/master/internal/validations/observability/validate_permissions.go
