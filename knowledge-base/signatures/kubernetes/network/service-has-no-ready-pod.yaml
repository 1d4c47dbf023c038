format: 1
id: service-has-no-ready-pod
title: Service {{ service.name }} has no ready pod
summary: A Service has no ready pod
class: symptom
severity: info
product: kubernetes
match:
  - object: Service
    where: size(self.spec.selector) > 0 && self.isDown() && self.whyDown() == 'has no ready pod'
since: service.downSince()
show: service.spec.selector
follows: backend
cause: Connections to the Service fail until one of its pods is ready.
workaround:
  text: Find out why the Service's pods fail their readiness probes or do not start.
  commands: oc get pods -n {{ service.namespace }} -l {{ service.spec.selector }}
