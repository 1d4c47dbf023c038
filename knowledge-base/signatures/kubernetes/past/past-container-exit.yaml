format: 1
id: past-container-exit
title: >-
  Container {{ status.name }} of {{ self.workloadName() }} {{ ended.reason == 'OOMKilled' ? 'ran out of memory and was killed' :
  'exited with code ' + string(ended.exitCode) }}
summary: A container exited and was restarted
class: symptom
severity: warning
product: kubernetes
only_for: window
match:
  - object: Pod
  - each: self.containerStatuses()
    as: status
    # A lost lease has a finding of its own.
    where: >-
      status.lastState.terminated.exitCode > 0
      && !lastWords(pod, status.name).context.matches('failed to renew lease|leader ?election lost')
  - let:
      ended: status.lastState.terminated
since: ended.finishedAt
show: "[ended.reason, lastWords(self, status.name)]"
info_if: isFromInstall(timestamp(ended.finishedAt))
cause: The container has restarted {{ status.restartCount }} times in total. The pod's status records only the last restart.
workaround:
  text: Read the end of the container's previous log.
  commands: oc logs {{ self.name }} -n {{ self.namespace }} -c {{ status.name }} --previous
