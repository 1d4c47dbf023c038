format: 1
id: service-port-not-in-pods
title: >-
  Service {{ service.name }} targets
  {{ isName ? 'a port name that its pods do not have' : 'a port that its pods do not declare' }}
summary: A Service targets a port that its pods do not have
class: symptom
severity: warning
product: kubernetes
harmless_alone: true
match:
  - object: Service
    where: size(self.spec.selector) > 0 && self.spec.type != 'ExternalName'
  - let:
      pods: selected('Pod', service.namespace, service.spec.selector)
      declared: pods.map(p, p.containers().map(c, c.ports).flatten()).flatten()
      # Older clients do not describe a port's name. A Service without endpoints for its ready pods shows that it is not there.
      isUnserved: >-
        pods.exists(p, p.isTrue('Ready')) && cel.bind(own, ref('Endpoints', service.namespace, service.name), present(own) && size(own.subsets) == 0)
      unmet: >-
        service.spec.ports.filter(p, typeOf(p.targetPort) == 'string'
        ? ifShown(!declared.exists(own, own.name == p.targetPort)).orValue(isUnserved)
        : !declared.exists(own, own.containerPort == p.targetPort.orValue(p.port)))
      isUseless: size(unmet) == size(service.spec.ports) && !service.isPlatform()
    where: size(pods) > 0
  # A container may listen on a port that it does not declare, so a number counts only if the workload's own Service fits none.
  - each: unmet
    as: port
    where: >-
      typeOf(self.targetPort) == 'string'
      || (isUseless && size(declared) > 0 && service.spec.clusterIP != 'None' && pods.exists(p, p.workloadName() == service.name))
  - let:
      isName: typeOf(port.targetPort) == 'string'
      target: port.targetPort.orValue(port.port)
info_if: "!isUseless || (!isName && pods.exists(p, p.containers().exists(c, c.namesPort(target))))"
show: [port.targetPort.orValue(port.port), declared.first()]
cause: >-
  {{ isName ? 'No container in the selected pods has a port named ' + target + ', so that port of the Service has no endpoints.'
  : 'The Service sends traffic to port ' + string(target) + ', but its containers declare only ' + string(declared.map(own,
  own.containerPort).distinct()) + '. Connections are refused, unless a container listens on that port without declaring it.' }}
workaround:
  text: Find out which port the program listens on. If it is not the Service's targetPort, change one of them so that they match.
  commands: oc get endpoints {{ service.name }} -n {{ service.namespace }}
