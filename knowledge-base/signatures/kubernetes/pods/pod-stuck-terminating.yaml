format: 1
id: pod-stuck-terminating
title: Pods of {{ pod.workloadName() }} are stuck in Terminating
summary: Pods are stuck in Terminating
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    # It is dated by its deadline, and is not late before that.
    where: has(self.metadata.deletionTimestamp) && !(self.metadata.deletionTimestamp > cluster.gatherBegan)
since: pod.metadata.deletionTimestamp
during: [deletion, node-wait]
show: [pod.metadata.finalizers, pod.lastWarning()]
follows: [node, mentions, admission]
cause: >-
  Their termination grace period has ended, but {{ size(pod.metadata.finalizers) > 0 ? 'a finalizer remains: ' +
  pod.metadata.finalizers.join(', ') : 'the kubelet has not confirmed that they have stopped' }}.
workaround:
  text: Check the node, and the controller of any finalizer on the pods. A forced deletion does not stop the containers.
  commands: oc describe pod {{ pod.name }} -n {{ pod.namespace }}
