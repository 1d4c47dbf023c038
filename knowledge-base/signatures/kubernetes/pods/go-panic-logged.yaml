format: 1
id: go-panic-logged
title: "{{ panic.pod.workloadName() }} logged a panic"
summary: A workload logged a panic
class: symptom
severity: info
product: kubernetes
fallback: true
match:
  - panic: "*"
    where: has(self.pod)
cause: A Go program hit a bug, or stopped because of an error. The container is not crashing now.
workaround:
  text: If it happens again, search the product's bug tracker for the first lines of the stack trace.
