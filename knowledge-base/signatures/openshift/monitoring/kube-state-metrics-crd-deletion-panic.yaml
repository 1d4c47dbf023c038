format: 1
id: kube-state-metrics-crd-deletion-panic
title: kube-state-metrics crashes when a CustomResourceDefinition is deleted
class: bug
severity: warning
product: openshift
affected: "4.20"
fixed_in: ["4.20.12 inferred", "4.21.0 inferred"]
match:
  - panic: [close of nil channel, (*CRDiscoverer).RemoveFromMap]
    namespace: openshift-monitoring
    pod: kube-state-metrics-*
cause: >-
  When a CustomResourceDefinition is deleted, kube-state-metrics closes a channel that it keeps for that kind. It does
  not check that the channel still exists, and panics if it does not.
workaround:
  text: The container restarts, and its metrics are missing until it is running again. Update to a fixed release to stop the restarts.
  commands: oc get pods -n openshift-monitoring -l app.kubernetes.io/name=kube-state-metrics
  untested: true
refs:
  - OCPBUGS-71205
  - OCPBUGS-72589
  - https://github.com/openshift/kube-state-metrics/pull/128
source:
  wording: openshift/kube-state-metrics@a8c9a5f08f:internal/discovery/types.go
  introduced_by: openshift/kube-state-metrics@a8c9a5f08f
  fixed_by:
    - openshift/kube-state-metrics@cb0aa591e8
    - openshift/kube-state-metrics@086a7f2131
