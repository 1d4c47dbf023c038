format: 1
id: acm-observability-stale-tenant-after-restore
title: The hub rejects metrics, because its gateway uses a tenant that Thanos does not know
class: bug
severity: warning
confidence: likely
product: acm
match:
  - log: no matching hashring to handle tenant
    pod: observability-*
group_by: cluster
cause: >-
  After a hub is restored, the observatorium-api pods keep the tenant id that they had before. Thanos has no hashring
  for it and drops what the managed clusters send.
workaround:
  text: Restart the gateway by scaling it to 0 and back to its former size, which is 2 by default.
  commands:
    - oc get deployment observability-observatorium-api -n {{ log.namespace }} -o yaml > observatorium-api.yaml
    - oc scale deployment observability-observatorium-api -n {{ log.namespace }} --replicas=0
    - oc scale deployment observability-observatorium-api -n {{ log.namespace }} --replicas=2
  risk: No metrics are received until the new pods run.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/release_notes/known_issues_observability.adoc
