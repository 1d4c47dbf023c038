format: 1
id: registry-lacks-images
title: "{{ registry }} does not have the images of several workloads"
summary: A registry does not have the images of several workloads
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
cause: The registry responds, but it does not have these images. They were probably pruned, or they were not mirrored.
workaround:
  text: Check which images the registry has, and mirror the missing images again.
  commands: oc image info {{ pod.imageOf(status) }}
