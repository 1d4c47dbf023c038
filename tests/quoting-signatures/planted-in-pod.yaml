format: 1
id: planted-in-pod
title: "{{ pod.name }} is labelled {{ pod.labels.planted }}"
class: misconfiguration
severity: info
product: kubernetes
match:
  - object: Pod
    says: planted in an annotation
show:
  - self.spec.containers[0].env[0].value
  - self.spec.containers[0].env[1].name
cause: "{{ message }}"
