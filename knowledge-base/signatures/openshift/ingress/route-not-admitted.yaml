format: 1
id: route-not-admitted
title: Route {{ route.name }} is not admitted by any router
summary: A route is not admitted by any router
class: symptom
severity: warning
product: openshift
match:
  - object: Route.route.openshift.io
    where: size(self.status.ingress) > 0 && self.status.ingress.all(i, i.conditions.exists(c, c.type == 'Admitted' && c.status == 'False'))
since: route.status.ingress.first().conditions.first().lastTransitionTime
cause: The routers have rejected the route, so {{ route.spec.host }} is not served.
workaround:
  text: Correct the route's host or certificate.
  commands: oc describe route {{ route.name }} -n {{ route.namespace }}
