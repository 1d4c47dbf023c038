format: 1
id: pod-creation-refused
title: The API server rejects the pods of {{ item.controller().name }}
summary: The API server rejects a workload's pods
class: symptom
severity: warning
product: kubernetes
match:
  - each: refused()
since: item.refusal().refusedSince()
during: install
show: item.refusal()
follows: mentions
cause: >-
  The controller tries to create pods, but admission control rejects them. The error is not shown on a pod, because no pod is
  created.
workaround:
  text: >-
    Change the pod template so that the pod is accepted, or change the quota, limit or policy that rejects it. The controller
    retries automatically, but this can take up to 17 minutes.
  commands: oc describe {{ item.target() }} -n {{ item.namespace }}
