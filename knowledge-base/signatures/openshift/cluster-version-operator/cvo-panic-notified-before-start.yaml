format: 1
id: cvo-panic-notified-before-start
title: The cluster version operator panics just after it starts
class: bug
severity: warning
product: openshift
affected: ">=4.11.3 <4.17"
fixed_in: ["4.16.40", "4.17.0"]
match:
  # The function is calculateNext before 4.16, and calculateNextFrom since.
  - panic: [nil pointer dereference, ").calculateNext", pkg/cvo.(*SyncWorker).Start]
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
cause: >-
  A cluster operator changed its status just after the cluster version operator started. This triggered the sync worker before
  it had any work, and the worker crashed. This is a rare race condition.
workaround:
  text: The operator restarts automatically. Check that it has not crashed again.
  commands:
    - oc get pods -n openshift-cluster-version
  untested: true
refs:
  - OCPBUGS-32678
  - OCPBUGS-55156
  - https://github.com/openshift/cluster-version-operator/pull/1070
  - https://github.com/openshift/cluster-version-operator/pull/1178
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.17/release_notes/ocp-4-17-release-notes.txt
source:
  wording: openshift/cluster-version-operator@6af06e02dd:pkg/cvo/sync_worker.go
  introduced_by: openshift/cluster-version-operator@9222fa9a66
  fixed_by:
    - openshift/cluster-version-operator@8244b525da
    - openshift/cluster-version-operator@d0d0d6e761
  unchecked: The bound 4.11.3 is inferred from the date on which the change reached that branch.
