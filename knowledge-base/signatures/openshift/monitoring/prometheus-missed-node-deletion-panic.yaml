format: 1
id: prometheus-missed-node-deletion-panic
title: Prometheus crashes after it misses the deletion of a node
class: bug
severity: warning
product: openshift
affected: ">=4.12 <4.18"
fixed_in: ["4.14.45 inferred", "4.15.43 inferred", "4.16.29 inferred", "4.17.5 inferred", "4.18.1 inferred"]
match:
  - panic: ["is cache.DeletedFinalStateUnknown, not *v1.Node", discovery/kubernetes.NewEndpoint]
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: prometheus-*
cause: >-
  A node was deleted while Prometheus's watch was interrupted. Its service discovery then gets a tombstone instead of the Node,
  does not handle it, and panics.
workaround:
  text: The container restarts and reads the nodes again. If the restarts continue, find out why it loses its connection to the API server.
  commands: oc get pods -n {{ panic.namespace }}
  untested: true
refs:
  - OCPBUGS-43378
  - OCPBUGS-43667
  - OCPBUGS-43668
  - OCPBUGS-43669
  - OCPBUGS-43670
  - https://github.com/openshift/prometheus/pull/229
source:
  wording:
    - openshift/prometheus@e2fb74187b:discovery/kubernetes/endpoints.go
    - openshift/prometheus@e2fb74187b:discovery/kubernetes/endpointslice.go
  introduced_by: openshift/prometheus@f6053cffb6
  fixed_by:
    - openshift/prometheus@dea4eae42d
    - openshift/prometheus@e2fb74187b
    - openshift/prometheus@09479fe37a
    - openshift/prometheus@1b43998cd9
    - openshift/prometheus@3aff0d1e4f
