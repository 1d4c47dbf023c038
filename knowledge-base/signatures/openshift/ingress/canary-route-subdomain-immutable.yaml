format: 1
id: canary-route-subdomain-immutable
title: The ingress operator is not allowed to change the canary route
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2024-05-08', ref: OCPBUGS-32887}
  - {branch: '4.15', date: '2024-07-13', ref: OCPBUGS-36466}
  - {branch: '4.14', date: '2024-07-15', ref: OCPBUGS-36467}
match:
  - log: 'failed to update canary route <...>spec.subdomain: Invalid value: <...>field is immutable'
    namespace: openshift-ingress-operator
    pod: ingress-operator*
cause: >-
  The operator now describes the route by subdomain instead of host. That change needs the routes/custom-host permission,
  which it was not given.
workaround:
  text: No workaround is known. Look at the route as it stands.
  commands:
    - oc get route canary -n openshift-ingress-canary -o yaml
  untested: true
refs:
  - OCPBUGS-32887
  - OCPBUGS-36466
  - OCPBUGS-36467
  - https://github.com/openshift/cluster-ingress-operator/pull/1047
  - https://github.com/openshift/cluster-ingress-operator/pull/1100
  - https://github.com/openshift/cluster-ingress-operator/pull/1101
