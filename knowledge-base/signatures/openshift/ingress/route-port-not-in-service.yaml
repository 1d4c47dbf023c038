format: 1
id: route-port-not-in-service
title: Route {{ route.name }} names a port that Service {{ service.name }} does not have
summary: A Route names a port that its Service does not have
class: misconfiguration
severity: warning
product: openshift
match:
  # A number is the pods' port, which the Service need not show.
  - object: Route.route.openshift.io
    where: string(self.spec.port.targetPort.orValue('')).matches('[a-z]') && self.spec.to.weight != 0
  - let:
      service: ref('Service', route.namespace, route.spec.to.name)
    where: size(service.spec.ports) > 0 && !service.spec.ports.exists(p, p.name == route.spec.port.targetPort)
show: [route.spec.port.targetPort, service.spec.ports]
cause: >-
  The Route's targetPort is {{ route.spec.port.targetPort }}, and no port of the Service has that name. So the router finds no
  endpoint for it, and requests fail (for HTTP, with 503).
workaround:
  text: Set the Route's targetPort to the name of one of the Service's ports.
  commands: oc get service {{ service.name }} -n {{ route.namespace }} -o jsonpath='{.spec.ports}'
