format: 1
id: pod-crash-looping
title: >-
  Container {{ status.name }} of {{ pod.workloadName() }}
  {{ has(probe) ? 'keeps restarting because it fails its ' + probe + ' probe' : 'keeps crashing' }}
summary: A container keeps crashing
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isLive() && !self.isTrue('Ready') || self.lastingStatuses().exists(s, s.restartCount > 5) && self.isLive()
  - each: pod.containerStatuses()
    as: status
    where: self.isCrashLooping() && ifShown(self.lastExit().reason) != 'OOMKilled' && !ifShown(pod.isSidecar(self) && pod.hasDoneItsWork())
  - let:
      probe: pod.killingProbe(status)
      failure: pod.events().filter(e, e.message.matches('^(Liveness|Startup) probe failed')).last()
since: pod.crashingSince(status)
show:
  - "has(probe) ? [failure, pod.probeKill(status)] : null"
  - lastWords(pod, status.name)
  - status.lastExit()
  - failure
follows: mentions
cause: >-
  {{ has(probe) ? 'The container does not crash. The kubelet has restarted it ' + string(status.restartCount) + ' times, because
  it fails its ' + probe + ' probe.' + (has(failure) ? ' ' + failure.message : '') : 'The container has restarted ' +
  string(status.restartCount) + (!has(status.lastExit().exitCode) ? ' times. ' : ' times, and last exited with code ' +
  string(status.lastExit().exitCode) + '. ' + (has(lastWords(pod, status.name)) ? '' : 'Its log was not collected.')) }}{{ pod.sccNote() }}
workaround:
  text: >-
    {{ has(probe) ? 'Check that the probe uses the correct port and path, and allows enough time. If it does, find out from the
    log why the program fails the probe.' : 'Compare the configuration, image and arguments with the last version that worked.
    Read the full log of the crashed container to see where it stopped.' }}
  commands: oc logs {{ pod.name }} -c {{ status.name }} -n {{ pod.namespace }} --previous
