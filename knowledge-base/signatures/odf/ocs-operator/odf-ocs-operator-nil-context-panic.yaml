format: 1
id: odf-ocs-operator-nil-context-panic
title: ocs-operator panics in a watch handler before any StorageCluster exists
class: bug
severity: warning
confidence: likely
product: odf
merged:
  - branch: '4.14'
    ref: BZ-2246527
  - branch: '4.15'
    ref: BZ-2231076
match:
  - panic:
      - nil pointer dereference
      - ).List(
      - regex:(?i)enqueueRequestsFromMapFunc|SetupWithManager\.func
    pod: ocs-operator*
    generic: true
  - where: >-
      list('StorageCluster.ocs.openshift.io').gatheredOnly().all(c, c.metadata.creationTimestamp > panic.first)
cause: >-
  The handler lists objects with a context that only the first reconcile sets. While the cache is still syncing, that
  nil context is used. The match rests on the shape of the stack, since the report quotes no text.
workaround:
  text: It depends on timing, so a restart may get past it. Update ODF if it goes on.
  commands: oc logs {{ panic.pod.name }} -n {{ panic.namespace }} --previous
  untested: true
refs:
  - BZ-2231076
  - https://github.com/red-hat-storage/ocs-operator/commit/3bc8785cf3ca234944bb48d131621644323a578c
