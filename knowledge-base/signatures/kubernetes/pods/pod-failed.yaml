format: 1
id: pod-failed
title: Pods of {{ pod.workloadName() }} have failed
summary: A workload's pods have failed
class: symptom
severity: info
product: kubernetes
fallback: true
match:
  - object: Pod
    where: self.status.phase == 'Failed' && !has(self.status.reason) && !self.name.matches('^(installer|revision-pruner)-')
  - each: pod.containerStatuses()
    as: status
    where: self.state.terminated.exitCode > 0 && !pod.isSidecar(self)
since: status.state.terminated.finishedAt
show: "lastWords(pod, status.name)"
follows: mentions
cause: Container {{ status.name }} exited with code {{ status.state.terminated.exitCode }}, and the pod will not be restarted.
workaround:
  text: Fix the cause of the failure, then run the pod again.
  commands: oc logs {{ pod.name }} -c {{ status.name }} -n {{ pod.namespace }}
