format: 1
id: route-path-breaks-haproxy
title: The path of route {{ route.name }} may be what stops the router from reloading
summary: The path of a route may be what stops the router from reloading
class: bug
severity: warning
confidence: possible
product: openshift
merged:
  - {branch: main, date: '2025-06-23', ref: OCPBUGS-47773}
  - {branch: '4.19', date: '2025-10-09', ref: OCPBUGS-61662}
  - {branch: '4.18', date: '2026-02-12', ref: OCPBUGS-74235}
match:
  - log: error reloading router
    namespace: openshift-ingress
    pod: router-*
    generic: true
  - object: Route.route.openshift.io
    where: self.spec.path.matches('[#\\s]')
  - not:
      - log:
          - unable to load SSL
          - inconsistencies between private key
        namespace: openshift-ingress
        pod: router-*
        as: pem
subjects:
  - route
  - self
group_by: '{{ route }}'
cause: >-
  The path holds white space or a hash sign, and goes into HAProxy's configuration as it is. While that is invalid,
  no change to any route takes effect. Fixed releases refuse new routes of this kind but keep existing ones.
workaround:
  text: Correct the path, or delete the route.
  commands:
    - oc get route {{ route.name }} -n {{ route.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-47773
  - OCPBUGS-61662
  - OCPBUGS-74235
  - https://github.com/openshift/library-go/pull/1958
  - https://github.com/openshift/library-go/pull/2012
  - https://github.com/openshift/library-go/pull/2117
