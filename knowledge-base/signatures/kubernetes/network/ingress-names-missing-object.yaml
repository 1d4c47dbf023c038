format: 1
id: ingress-names-missing-object
title: "{{ object.kind }} {{ object.name }} needs {{ needed }}, which is missing"
summary: An Ingress or Route needs an object that is missing
class: misconfiguration
severity: info
product: kubernetes
harmless_alone: true
match:
  - object: [Ingress.networking.k8s.io, Route.route.openshift.io]
  # To the AWS controller, the port use-annotation means an action and no Service.
  - each: >-
      [object.spec.rules.map(r, r.http.paths.map(p, p.backend)), object.spec.defaultBackend].flatten().flatten()
      .filter(b, b.service.port.name.orValue(b.servicePort) != 'use-annotation').map(b, b.service.name.orValue(b.serviceName)).map(name, ['Service', name])
      + [['Service', object.spec.to.name], ['IngressClass.networking.k8s.io', object.spec.ingressClassName]]
      + (object.kind == 'Ingress' ? object.spec.tls.map(t, ['Secret', t.secretName]) : [])
    where: has(self[1]) && lookup(self[0], object.namespace, self[1]) == null
  - let:
      needed: ref(item[0], object.namespace, item[1])
subjects: [object, needed]
follows: producer
cause: For requests to its host, the router returns an error or serves the default certificate.
workaround:
  text: Create the missing object, or correct the name.
  commands: oc describe {{ object.target() }} -n {{ object.namespace }}
