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
cause: A Go program hit a defect, or gave up on an error. The container is not crashing now.
workaround:
  text: If it recurs, search the product's tracker for the first frames of the stack.
