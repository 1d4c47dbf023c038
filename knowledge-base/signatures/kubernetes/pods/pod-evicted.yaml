format: 1
id: pod-evicted
title: Pods were evicted or turned away by their node
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.status.phase == 'Failed' && self.status.reason.matches('^(Evicted|OutOf|UnexpectedAdmissionError|TopologyAffinityError)')
group_by: "{{ pod.status.reason }}"
since: "[pod.status.conditions.map(c, c.lastTransitionTime), pod.status.startTime, pod.metadata.creationTimestamp].flatten().max()"
info_if: "[pod.status.conditions.map(c, c.lastTransitionTime), pod.status.startTime, pod.metadata.creationTimestamp].flatten().all(t, age(t) > duration('30m'))"
show: pod.status.message
follows: pressure
cause: The kubelet stopped or refused them for lack of a resource. They stay listed until they are deleted.
workaround:
  text: See what the node ran short of.
  commands: oc describe node {{ pod.spec.nodeName }}
