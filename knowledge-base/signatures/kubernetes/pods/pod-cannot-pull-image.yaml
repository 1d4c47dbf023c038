format: 1
id: pod-cannot-pull-image
title: The image of {{ pod.workloadName() }} cannot be pulled
summary: A workload's image cannot be pulled
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isLive() && !self.isTrue('Ready')
  - each: pod.containerStatuses()
    as: status
    where: self.cannotPull()
group_by: "{{ pod.imageOf(status) }}"
since: pod.unreadySince()
during: start
show: [pod.pullFailure(status), status.state.waiting]
follows: mentions
cause: The node cannot pull {{ ifShown(pod.imageOf(status)).orValue('the image') }}.
workaround:
  text: Check that the image exists with that name, and that it can be pulled with the pod's pull secret and the cluster's mirror settings.
  commands: oc image info {{ pod.imageOf(status) }}
