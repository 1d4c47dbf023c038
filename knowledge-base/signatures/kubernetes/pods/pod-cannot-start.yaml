format: 1
id: pod-cannot-start
title: Pods of {{ pod.workloadName() }} are stuck before their containers start
summary: Pods are stuck before their containers start
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - object: Pod
    where: >-
      self.isLive() && self.isPlaced()
      && (self.status.phase == 'Pending' || self.containerStatuses().exists(s, s.state.waiting.reason.matches('Error$')))
since: pod.unreadySince()
during: [start, node-wait, restart, install]
show:
  - pod.lastWarning()
  - lastWords(pod, pod.runningInit().name)
  - pod.containerStatuses().map(s, s.state.waiting).find(w, has(w))
follows: [node, volumes, mentions, pod-network, awaited]
cause: >-
  {{ has(pod.runningInit()) ? 'Its init container ' + pod.runningInit().name + ' has not finished. An init container often waits
  for another component.' : 'The pod is scheduled, but the kubelet has not been able to set up its volumes, network or
  containers.' }}{{ pod.sccNote() }}
workaround:
  text: Check the pod's volumes and init containers. Also check the network plugin and the container runtime on its node.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
