format: 1
id: canary-route-subdomain-immutable
title: The ingress operator is not allowed to change the canary route
class: bug
severity: warning
product: openshift
# 4.16.0 already has the permission, so it cannot log this. 4.16.4 completed the fix by recreating the route.
affected: ['4.14', '4.15']
fixed_in: ['4.14.34 inferred', '4.15.23', '4.16.4', '4.17.0']
match:
  - log: 'failed to update canary route <...>spec.subdomain: Invalid value: <...>field is immutable'
    namespace: openshift-ingress-operator
    pod: ingress-operator*
cause: >-
  The operator now defines the route by subdomain instead of host. That change needs the routes/custom-host permission, which
  the operator does not have.
workaround:
  text: No workaround is known. Update to a release with the fix.
  commands:
    - oc get route canary -n openshift-ingress-canary -o yaml
  untested: true
refs:
  - OCPBUGS-32887
  - OCPBUGS-36466
  - OCPBUGS-36467
  - OCPBUGS-36465
  - https://github.com/openshift/cluster-ingress-operator/pull/1047
  - https://github.com/openshift/cluster-ingress-operator/pull/1100
  - https://github.com/openshift/cluster-ingress-operator/pull/1101
source:
  wording: openshift/cluster-ingress-operator@5b4f6283f4:pkg/operator/controller/canary/route.go
  introduced_by: openshift/cluster-ingress-operator@8f2f0352a0
  fixed_by:
    - openshift/cluster-ingress-operator@5b4f6283f4
    - openshift/cluster-ingress-operator@af5d3f6c17
    - openshift/cluster-ingress-operator@0928822bf6
    - openshift/cluster-ingress-operator@e302d85665
