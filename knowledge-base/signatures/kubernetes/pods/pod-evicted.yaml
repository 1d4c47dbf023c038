format: 1
id: pod-evicted
title: Pods were evicted or rejected by their node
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
cause: >-
  The kubelet evicted or rejected these pods because the node did not have enough of a resource. The pods stay in the list until
  they are deleted.
workaround:
  text: Find out which resource the node ran out of.
  commands: oc describe node {{ pod.spec.nodeName }}
