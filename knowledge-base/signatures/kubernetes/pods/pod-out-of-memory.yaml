format: 1
id: pod-out-of-memory
title: Container {{ status.name }} of {{ pod.workloadName() }} runs out of memory
summary: A container runs out of memory
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.lastExit().reason == 'OOMKilled'
  - let:
      limit: pod.containers().find(c, c.name == status.name).resources.limits.memory
since: pod.crashingSince(status)
info_if: status.ready && !status.isCrashLooping() && (status.restartCount < 3 || age(status.lastExit().finishedAt) > duration('30m'))
show: [status.lastExit(), "pod.containers().find(c, c.name == status.name).resources.limits.memory", "lastWords(pod, status.name)"]
follows: pressure
cause: >-
  The kernel killed the container (OOMKilled), and it has restarted {{ status.restartCount }} times. {{ has(limit) ? 'Its memory
  limit is ' + string(limit) + '.' : 'It has no memory limit, so its node ran out of memory.' }}
workaround:
  text: Compare the container's memory usage with its limit. Then increase the limit, or find out why it needs so much memory.
  commands: oc adm top pod {{ pod.name }} -n {{ pod.namespace }} --containers
