format: 1
id: cvo-panic-risk-cache
title: The cluster version operator panics while it weighs a new update risk
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: "2023-09-28", ref: OCPBUGS-19868}
match:
  - panic: [nil pointer dereference, pkg/clusterconditions/promql.(*PromQL).Match]
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
  - log: is the most stale cached cluster-condition match entry, but it is too fresh
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
    optional: true
cause: >-
  The update service declared a risk that the operator had not evaluated before. Every result in its cache was too
  recent to refresh, and in that situation the cache passes an empty condition to the PromQL matcher, which crashes on
  it.
workaround:
  text: No workaround is known. Check whether the operator has stayed up since.
  commands:
    - oc get pods -n openshift-cluster-version
  untested: true
refs:
  - OCPBUGS-19868
  - https://github.com/openshift/cluster-version-operator/pull/975
