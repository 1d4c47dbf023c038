format: 1
id: service-selects-nothing
title: Service {{ service.name }} selects no pod
class: symptom
severity: info
product: kubernetes
harmless_alone: true
match:
  - object: Service
    where: size(self.spec.selector) > 0 && self.isDown() && self.whyDown() == 'selects no pod'
show: service.spec.selector
cause: No pod or workload in its namespace has the labels {{ service.spec.selector }}. The selector is wrong, or the workload is gone.
workaround:
  text: Compare the selector with the pods' labels.
  commands: oc get pods -n {{ service.namespace }} --show-labels
