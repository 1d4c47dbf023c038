format: 1
id: router-cannot-raise-fd-limit
title: HAProxy will not start with so high a connection limit
class: bug
severity: warning
product: openshift
merged:
  - {branch: main, date: '2023-10-18', ref: OCPBUGS-21803}
  - {branch: '4.14', date: '2023-10-19', ref: OCPBUGS-21898}
match:
  - log: '[ALERT]<...>Cannot raise FD limit to <wanted>, limit is'
    namespace: openshift-ingress
    pod: router-*
critical_if: log.pod.isFalse('Ready')
cause: >-
  maxConnections calls for {{ wanted }} file descriptors, more than the container may have. HAProxy 2.2 carried on
  with a warning; 2.6 exits.
workaround:
  text: Lower spec.tuningOptions.maxConnections of the IngressController.
  commands:
    - oc get ingresscontrollers -n openshift-ingress-operator -o yaml
  untested: true
refs:
  - OCPBUGS-21803
  - OCPBUGS-21898
  - https://github.com/openshift/router/pull/527
  - https://github.com/openshift/router/pull/528
