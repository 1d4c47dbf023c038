format: 1
id: acm-observability-stale-tenant-after-restore
title: The hub rejects metrics, because its gateway uses a tenant that Thanos does not know
class: environment
severity: warning
confidence: likely
product: acm
match:
  - log: no matching hashring to handle tenant
    pod: observability-*
group_by: cluster
cause: >-
  Thanos has no hashring for the tenant that the observatorium-api pods send, so it drops the metrics of the managed clusters.
  This is documented for a hub that was restored, because the running pods keep their old tenant ID.
workaround:
  text: Restart the gateway by scaling it to 0 and back to its previous replica count, which is 2 by default.
  commands:
    - oc get deployment observability-observatorium-api -n {{ log.namespace }} -o yaml > observatorium-api.yaml
    - oc scale deployment observability-observatorium-api -n {{ log.namespace }} --replicas=0
    - oc scale deployment observability-observatorium-api -n {{ log.namespace }} --replicas=2
  risk: No metrics are received until the new pods are running.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/release_notes/known_issues_observability.adoc
source:
  wording: stolostron/rhacm-docs@bde9bc9f6c:release_notes/known_issues_observability.adoc
