format: 1
id: pod-not-ready
title: >-
  {{ has(exited) ? 'Container ' + exited.name + ' of ' + pod.workloadName() + ' exited with code ' +
  string(exited.state.terminated.exitCode) : 'Pods of ' + pod.workloadName() + (has(gate) ? ' are not ready because of a
  readiness gate' : ' are running but not ready') }}
summary: Pods are running but not ready
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - object: Pod
    condition: Ready=False
    where: self.status.phase == 'Running' && !self.isDeleting() && !ifShown(self.containerStatuses().exists(s, s.state.waiting.reason.matches('Error$')))
  - let:
      exited: pod.status.containerStatuses.find(s, s.state.terminated.exitCode > 0)
      unready: exited.orValue(pod.lastingStatuses().find(s, !s.ready))
      container: pod.containers().find(c, c.name == unready.name)
      gate: "has(unready) || pod.nodeOf().isLost() ? null : pod.spec.readinessGates.map(g, g.conditionType).find(type, !pod.isTrue(type))"
during: [start, node-wait, restart, install]
# A batch pod whose main container has finished is not meant to be ready.
info_if: pod.spec.restartPolicy in ['Never', 'OnFailure'] && pod.status.containerStatuses.exists(s, s.state.terminated.exitCode == 0)
show:
  - "has(exited) ? lastWords(pod, exited.name) : pod.conditionOf(gate).orValue(pod.lastWarning())"
  - exited.state.terminated
  - lastWords(pod, unready.name)
follows: [node, mentions, pod-network]
cause: >-
  {{ has(exited) ? pod.afterExitOf(exited) : (has(gate) ? 'Their containers are ready, but the readiness gate ' + gate +
  (has(pod.conditionOf(gate)) ? ' is not True' : ' was never set') : pod.whyUnready(unready, container)) + ', so no Service
  sends them traffic.' }}
workaround:
  text: >-
    {{ has(gate) ? 'Check the controller that sets this condition, for example a load balancer controller.' :
    has(container.readinessProbe) && !has(exited) ? 'Check that the probe uses the correct port and path, and that the services
    that the program depends on are running.' : 'Compare the configuration with the last version that worked. Check that the
    services that the program depends on are running.' }}
  commands:
    - oc describe pod {{ pod.name }} -n {{ pod.namespace }}
