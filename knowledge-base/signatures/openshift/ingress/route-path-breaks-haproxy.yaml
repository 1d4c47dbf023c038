format: 1
id: route-path-breaks-haproxy
title: The path of route {{ home }}/{{ routeName }} may be stopping the router from reloading
summary: The path of a route may be stopping the router from reloading
class: bug
severity: warning
confidence: possible
product: openshift
# These are the releases whose router quotes the path.
affected: ['>=4.6 <4.22']
fixed_in: ['4.12.92 inferred', '4.13.68 inferred', '4.14.68 inferred', '4.15.65 inferred', '4.16.64 inferred', '4.17.55 inferred', '4.18.44 inferred', '4.19.34 inferred', '4.20.25 inferred', '4.21.19 inferred', '4.22.0 inferred']
match:
  - log: >-
      regex:error detected in backend 'be_[a-z_]+:(?P<home>[a-z0-9-]+):(?P<routeName>[a-z0-9.-]+)' while parsing 'http-request replace-path' rule : expects exactly 2 arguments
    namespace: openshift-ingress
    pod: router-*
  # A must-gather has no routes of the users' namespaces.
  - let:
      route: ref('Route.route.openshift.io', home, routeName)
    where: "!present(route) || route.spec.path.matches('[# ]')"
subjects:
  - route
  - self
group_by: '{{ route }}'
cause: >-
  With the rewrite-target annotation, the route's path is copied unchanged into the HAProxy configuration. A space or a hash
  sign (#) in the path makes the configuration invalid. Until this is fixed, no change to any route takes effect. In older
  releases, such a character in the annotation gives the same error.
workaround:
  text: Remove spaces and hash signs from the route's path and its rewrite-target annotation, or delete the route.
  commands:
    - oc get route {{ routeName }} -n {{ home }} -o yaml
  untested: true
fix: >-
  The API server rejects a new path with these characters from 4.19.22. Based on the merge dates, it also does so from 4.18.35
  and 4.20.0. This does not help a route that already has such a path.
refs:
  - OCPBUGS-47773
  - OCPBUGS-61662
  - OCPBUGS-74235
  - OCPBUGS-74234
  - https://github.com/openshift/library-go/pull/1958
  - https://github.com/openshift/library-go/pull/2012
  - https://github.com/openshift/library-go/pull/2117
source:
  wording:
    - haproxy/haproxy@a1efc048bf:src/http_rules.c
    - haproxy/haproxy@a1efc048bf:src/http_act.c
    - openshift/router@df8e0cd709:images/router/haproxy/conf/haproxy-config.template
  introduced_by: openshift/router@df8e0cd709
  fixed_by:
    - openshift/openshift-apiserver@38b935aa13
    - openshift/openshift-apiserver@06c1b7b574
    - openshift/openshift-apiserver@be33e23705
    - openshift/router@1d5bda6701
    - openshift/router@cffbbab7d2
    - openshift/router@cdfa172b23
    - openshift/router@0b3d3db1b4
    - openshift/router@3c55ff1b08
    - openshift/router@97662a3ac2
    - openshift/router@737cf348c3
    - openshift/router@97e96af04b
    - openshift/router@acad61af86
    - openshift/router@1ee499a521
    - openshift/router@2b2932934b
  unchecked: >-
    The fix quotes no error. The wording is what HAProxy 2.6 prints for the line that the router writes.
