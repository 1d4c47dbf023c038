format: 1
id: cvo-panic-risk-cache
title: The cluster version operator panics while it evaluates a new update risk
class: bug
severity: warning
product: openshift
affected: ">=4.10 <4.14"
fixed_in: ["4.12.43 inferred", "4.13.17 inferred", "4.14.0 inferred"]
match:
  - panic: [nil pointer dereference, pkg/clusterconditions/promql.(*PromQL).Match]
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
  - log: is the most stale cached cluster-condition match entry, but it is too fresh
    namespace: openshift-cluster-version
    pod: cluster-version-operator*
    optional: true
cause: >-
  The update service declared a risk that the operator had not evaluated before. Every result in its cache was too recent to
  refresh. In that case, the cache passes an empty condition to the PromQL matcher, which crashes.
workaround:
  text: No workaround is known. Check whether the operator has crashed again.
  commands:
    - oc get pods -n openshift-cluster-version
  untested: true
refs:
  - OCPBUGS-19868
  - OCPBUGS-19921
  - OCPBUGS-20263
  - OCPBUGS-22408
  - https://github.com/openshift/cluster-version-operator/pull/975
source:
  wording:
    - openshift/cluster-version-operator@76a948a10d:pkg/clusterconditions/cache/cache.go
    - openshift/cluster-version-operator@76a948a10d:pkg/clusterconditions/promql/promql.go
  introduced_by: openshift/cluster-version-operator@ca186eda34
  fixed_by:
    - openshift/cluster-version-operator@76a948a10d
    - openshift/cluster-version-operator@a091f80be7
    - openshift/cluster-version-operator@6362a2bde4
    - openshift/cluster-version-operator@8e172a47b7
