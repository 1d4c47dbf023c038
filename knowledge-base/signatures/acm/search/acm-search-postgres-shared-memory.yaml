format: 1
id: acm-search-postgres-shared-memory
title: Search queries fail, because PostgreSQL does not have enough shared memory
class: environment
severity: warning
product: acm
match:
  - log: could not resize shared memory segment<...>No space left on device
    pod: search-*
    generic: true
group_by: cluster
cause: >-
  The search database's default settings are too small for this many clusters and resources. The error message suggests a full
  disk, but no volume is full.
workaround:
  text: >-
    Increase the database's memory in the Search resource. Then pause the operator, tune work_mem,
    max_parallel_workers_per_gather and shared_buffers in the ConfigMap search-postgres, and restart the postgres and API pods.
  commands:
    - oc get search/search-v2-operator configmap/search-postgres -n {{ log.namespace }} -o yaml > search.yaml
    - oc annotate search search-v2-operator search-pause=true -n {{ log.namespace }}
    - oc edit configmap search-postgres -n {{ log.namespace }}
  risk: While it is paused, the operator applies no changes to search. Search is down during the restart.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/troubleshooting/trouble_shared_memory.adoc
