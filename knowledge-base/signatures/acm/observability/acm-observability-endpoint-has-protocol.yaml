format: 1
id: acm-observability-endpoint-has-protocol
title: Observability cannot use its object storage, because the endpoint is written as a URL
class: misconfiguration
severity: critical
product: acm
match:
  - log: Endpoint url cannot have fully qualified paths
    pod: "*observability*"
group_by: cluster
cause: >-
  The endpoint in the object storage Secret starts with a protocol such as https://. The storage client accepts only a host and
  a port.
workaround:
  text: Write the endpoint as host:port in the Secret that the MultiClusterObservability refers to.
  commands: oc get multiclusterobservability -o jsonpath='{.items[*].spec.storageConfig.metricObjectStorage}'
refs:
  - ACM-4806
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/release_notes/known_issues_observability.adoc
