format: 1
id: route-host-already-claimed
title: An older route already uses the host of route {{ route.name }}
summary: An older route already uses the host of a route
class: misconfiguration
severity: warning
product: openshift
match:
  - object: Route.route.openshift.io
    says:
      - already exposes <_> and is older
      - a route in another namespace holds <_> and is older
cause: A router gives {{ route.spec.host.orValue('a host') }} to the oldest route that requests it, and rejects this route.
workaround:
  text: Choose another host, or remove the older route if it is not needed.
  commands:
    - oc get routes -A --field-selector spec.host={{ route.spec.host }}
  untested: true
refs:
  - >-
    https://github.com/openshift/router/blob/4b401a86dccc657a8a5254c2794a312241f40e87/pkg/router/controller/unique_host.go
