format: 1
id: update-budget-allows-no-eviction
title: "{{ self }} allows no disruptions"
summary: A PodDisruptionBudget allows no disruptions
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - each: "updateDrainsNodes() ? list('PodDisruptionBudget.policy') : []"
    where: >-
      self.allowsNoEviction() && !self.guardsAVirtualMachine()
      && !(self.status.currentHealthy == 0 && self.spec.unhealthyPodEvictionPolicy == 'AlwaysAllow')
  - let:
      shortWorkload: >-
        self.status.currentHealthy >= self.status.expectedPods ? null
        : ['Deployment.apps', 'StatefulSet.apps']
        .map(kind, selected(kind, self.namespace, self.spec.selector, 'spec.template.metadata.labels').gatheredOnly()).flatten().first()
during: rollout
show: "[self.status.disruptionsAllowed]"
blocks_update: true
cause: >-
  An update drains every node. It would get stuck on any node that runs a pod that this PodDisruptionBudget selects. {{
  self.status.currentHealthy < self.status.expectedPods ? 'Healthy pods: ' + string(self.status.currentHealthy) + ' of ' +
  string(self.status.expectedPods) + '.' : 'It does not allow any pod to be evicted, even when all pods are healthy.' }}
workaround:
  text: >-
    {{ self.status.currentHealthy < self.status.expectedPods ? 'Fix its unhealthy pods.' : self.status.expectedPods == 0 ? 'It
    cannot tell how many pods there should be. Ask its owner to give it a whole number as minAvailable.' : 'Ask its owner to add a replica, or
    to change the PodDisruptionBudget to allow a disruption during the update.' }}
  commands: oc describe poddisruptionbudget {{ self.name }} -n {{ self.namespace }}
