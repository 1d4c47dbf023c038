format: 1
id: registry-lacks-images
title: "{{ registry }} lacks the images of several workloads"
summary: A registry lacks the images of several workloads
class: environment
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Pod
    where: self.isLive() && !self.isTrue('Ready')
  - each: pod.containerStatuses()
    as: status
    where: self.cannotPull() && pod.pullFailure(self).message.matches('manifest unknown|name unknown|not found')
  - let:
      registry: registryOf(pod.imageOf(status))
group_by: "{{ registry }}"
at_least: 3
since: pod.unreadySince()
show: pod.pullFailure(status)
cause: The registry answers, but does not know these images. It was probably pruned, or a mirror was not filled.
workaround:
  text: Check what the registry holds, and mirror the images again.
  commands: oc image info {{ pod.imageOf(status) }}
