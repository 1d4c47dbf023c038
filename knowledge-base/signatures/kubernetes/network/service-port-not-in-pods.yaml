format: 1
id: service-port-not-in-pods
title: Service {{ service.name }} targets a port name that its pods lack
summary: A Service targets a port name that its pods lack
class: symptom
severity: info
product: kubernetes
harmless_alone: true
match:
  - object: Service
    where: size(self.spec.selector) > 0
  - each: service.spec.ports
    as: port
    where: typeOf(self.targetPort) == 'string'
  - let:
      pods: selected('Pod', service.namespace, service.spec.selector)
    where: size(pods) > 0 && pods.all(p, !p.containers().exists(c, c.ports.exists(own, own.name == port.targetPort)))
show: port.targetPort
cause: No container that it selects has a port named {{ port.targetPort }}, so that port of the Service has no endpoints.
workaround:
  text: Name the container's port, or give the Service the number.
  commands: oc get endpoints {{ service.name }} -n {{ service.namespace }}
