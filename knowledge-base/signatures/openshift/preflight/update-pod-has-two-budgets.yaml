format: 1
id: update-pod-has-two-budgets
title: "{{ self }} selects the same pods as {{ other.name }}"
summary: Two PodDisruptionBudgets select the same pods
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - each: "updateDrainsNodes() ? list('PodDisruptionBudget.policy') : []"
    as: budget
    where: self.status.currentHealthy > 0 && !self.guardsAVirtualMachine()
  # A default gather has every budget but no user's pod, so then the selectors decide.
  - each: list('PodDisruptionBudget.policy', budget.namespace).gatheredOnly().filter(b, b.name > budget.name)
    as: other
    where: >-
      self.spec.selector == budget.spec.selector || selected('Pod', budget.namespace, budget.spec.selector).gatheredOnly()
      .exists(p, p.status.phase == 'Running' && selects(self.spec.selector, p.labels))
show: [budget.spec.selector, other.spec.selector]
blocks_update: true
cause: >-
  An update drains every node. The API server evicts no pod that has more than one PodDisruptionBudget, so the drain would get
  stuck on any node that runs one of these pods.
workaround:
  text: Ask their owners to keep only one PodDisruptionBudget for these pods.
  commands: oc describe poddisruptionbudget {{ self.name }} {{ other.name }} -n {{ self.namespace }}
