format: 1
id: pod-restarts-often
title: Container {{ status.name }} of {{ pod.workloadName() }} restarts often
summary: A container restarts often
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - object: Pod
    where: self.isLive() && self.isTrue('Ready')
  - each: pod.lastingStatuses()
    as: status
    # A probe that has just killed it twice in a row will do so again.
    where: >-
      has(self.lastState.terminated) && (self.restartCount >= 10
      || (self.restartCount >= 2 && pod.probeKill(self).count >= 2 && age(pod.probeKill(self).first) < duration('5m') * self.restartCount))
# Reboots add up in an old pod, so the rate counts as well as the last restart.
info_if: >-
  age(status.lastExit().finishedAt) > duration('20m') || status.lastExit().finishedAt - status.lastExit().startedAt > duration('6h')
  || age(pod.status.startTime) > duration('6h') * status.restartCount
show: [status.lastExit(), pod.probeKill(status), "lastWords(pod, status.name)"]
follows: mentions
cause: >-
  The container is ready now, but has restarted {{ status.restartCount }} times.{{ has(pod.killingProbe(status)) ? ' The kubelet
  restarts it because it fails its ' + pod.killingProbe(status) + ' probe.' : '' }}
workaround:
  text: Read the container's previous log.
  commands: oc logs {{ pod.name }} -c {{ status.name }} -n {{ pod.namespace }} --previous
