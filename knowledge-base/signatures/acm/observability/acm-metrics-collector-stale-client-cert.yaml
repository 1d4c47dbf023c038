format: 1
id: acm-metrics-collector-stale-client-cert
title: "metrics-collector cannot send to the hub: its certificate comes from an earlier CA"
class: environment
severity: warning
product: acm
match:
  - log: >-
      while trying to verify candidate authority certificate "observability-client-ca-certificate"
    pod: "*metrics-collector*"
group_by: cluster
cause: >-
  The managed cluster's client certificate was not renewed when the hub's observability CA changed, so this cluster's
  metrics do not arrive.
workaround:
  text: On the managed cluster, delete the certificate's Secret, so that a new one is issued.
  commands:
    - >-
      oc get secret observability-controller-open-cluster-management.io-observability-signer-client-cert -n {{
      log.namespace }} -o yaml > old-client-cert.yaml
    - >-
      oc delete secret observability-controller-open-cluster-management.io-observability-signer-client-cert -n {{
      log.namespace }}
  despite: mounted
  risk: No metrics are sent until the new certificate is issued. The saved file contains a private key, so delete it afterwards.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/trouble_metrics_collector.adoc
