format: 1
id: pod-crash-looping
title: Container {{ status.name }} of {{ pod.controller().stableName() }} keeps crashing
summary: A container keeps crashing
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isLive() && !self.isTrue('Ready') || self.lastingStatuses().exists(s, s.restartCount > 5) && self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.isCrashLooping() && self.lastExit().reason != 'OOMKilled' && !(pod.isSidecar(self) && pod.hasDoneItsWork())
since: pod.crashingSince(status)
show:
  - lastWords(pod, status.name)
  - status.lastExit()
  - pod.events().filter(e, e.message.matches('^(Liveness|Startup) probe failed')).last()
follows: mentions
cause: >-
  It has restarted {{ status.restartCount }} times, and last exited with code {{ status.lastExit().exitCode }}.
  {{ has(lastWords(pod, status.name)) ? 'Its last words are in the evidence.' : 'Its log is not in the bundle.' }}
workaround:
  text: Read the log of the run that crashed.
  commands: oc logs {{ pod.name }} -c {{ status.name }} -n {{ pod.namespace }} --previous
