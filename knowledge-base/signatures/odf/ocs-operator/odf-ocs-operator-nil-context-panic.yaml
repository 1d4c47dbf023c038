format: 1
id: odf-ocs-operator-nil-context-panic
title: ocs-operator panics in a watch handler before any StorageCluster exists
class: bug
severity: warning
confidence: likely
product: odf
# 4.11 took the faulty change in April 2023 and never the fix.
affected: ">=4.11 <4.15"
fixed_in: 4.15.0 inferred
merged:
  - {branch: "4.12", ref: BZ-2246525}
  - {branch: "4.13", ref: BZ-2246526}
  - {branch: "4.14", ref: BZ-2246527}
match:
  - panic:
      - nil pointer dereference
      - ).List(
      - (*StorageClusterReconciler).SetupWithManager.func
    pod: ocs-operator*
  - where: >-
      list('StorageCluster.ocs.openshift.io').gatheredOnly().all(c, c.metadata.creationTimestamp > panic.first)
cause: >-
  The handler lists objects with a context that only the first reconcile sets. While the cache is still syncing, that nil
  context is used. The match is based on the functions in the stack trace, because the bug report has no error text.
workaround:
  text: The crash depends on timing, so a restart may succeed. If it continues, update ODF.
  commands: oc logs {{ panic.pod.name }} -n {{ panic.namespace }} --previous
  untested: true
refs:
  - BZ-2231076
  - BZ-2246525
  - BZ-2246526
  - BZ-2246527
  - https://github.com/red-hat-storage/ocs-operator/commit/3bc8785cf3ca234944bb48d131621644323a578c
source:
  wording: red-hat-storage/ocs-operator@9bb4ec3034:controllers/storagecluster/storagecluster_controller.go
  introduced_by:
    - red-hat-storage/ocs-operator@9bb4ec3034
    - red-hat-storage/ocs-operator@a2b1f5b61e
    - red-hat-storage/ocs-operator@38315749e8
    - red-hat-storage/ocs-operator@aa40bf57d5
  fixed_by:
    - red-hat-storage/ocs-operator@3bc8785cf3
    - red-hat-storage/ocs-operator@e66c983cf8
    - red-hat-storage/ocs-operator@164eee1305
    - red-hat-storage/ocs-operator@00dcd87141
  unchecked: >-
    No dates of ODF's patch releases were available, so the releases that took the merges of January to March 2024 are
    not known.
