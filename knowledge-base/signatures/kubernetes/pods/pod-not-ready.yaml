format: 1
id: pod-not-ready
title: Pods of {{ pod.controller().stableName() }} are running but not ready
summary: Pods are running but not ready
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - object: Pod
    condition: Ready=False
    where: self.status.phase == 'Running' && !self.isDeleting() && !self.containerStatuses().exists(s, s.state.waiting.reason.matches('Error$'))
during: [start, node-wait, restart, install]
# A batch pod whose main container has finished is not meant to be ready.
info_if: pod.spec.restartPolicy in ['Never', 'OnFailure'] && pod.status.containerStatuses.exists(s, s.state.terminated.exitCode == 0)
show:
  - pod.lastWarning()
  - lastWords(pod, pod.lastingStatuses().find(s, !s.ready).name)
follows: [node, mentions, pod-network]
cause: Their readiness probe fails or their node has stopped reporting, so no Service sends them traffic.
workaround:
  text: Look at the probe's result and at the log.
  commands:
    - oc describe pod {{ pod.name }} -n {{ pod.namespace }}
