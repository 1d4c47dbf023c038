format: 1
id: cvo-panic-conditional-edges
title: The cluster version operator panics on conditional edges in the update graph
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: "2021-11-30", ref: BZ-2027585}
  - {branch: main, date: "2021-12-07", ref: BZ-2029785}
match:
  - panic: [index out of range, pkg/cincinnati.Client.GetUpdates]
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
cause: >-
  The update graph holds a conditional edge that is also unconditional, or whose risk is invalid. While dropping such
  edges the operator reads past the end of a list and crashes.
workaround:
  text: See which update service and channel the cluster uses, and look for such an edge in that graph.
  commands:
    - oc get clusterversion version -o jsonpath='{.spec.upstream} {.spec.channel}'
  untested: true
refs:
  - BZ-2027585
  - BZ-2029785
  - https://github.com/openshift/cluster-version-operator/pull/697
  - https://github.com/openshift/cluster-version-operator/pull/707
