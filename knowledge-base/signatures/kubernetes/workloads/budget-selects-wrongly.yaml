format: 1
id: budget-selects-wrongly
title: >-
  PodDisruptionBudget {{ budget.name }} {{ has(pod) ? 'overlaps with another' : 'selects no pod' }}
summary: A PodDisruptionBudget overlaps with another, or selects no pod
class: misconfiguration
severity: info
product: kubernetes
latent: true
match:
  - object: PodDisruptionBudget.policy
    as: budget
  - let:
      pod: selected('Pod', budget.namespace, budget.spec.selector).first()
    where: >-
      size(selected('Pod', budget.namespace, budget.spec.selector)) == 0
      || list('PodDisruptionBudget.policy', budget.namespace).exists(b, b != budget && selects(b.spec.selector, pod.labels))
show: budget.spec.selector
cause: >-
  {{ has(pod) ? 'A pod that is selected by two PodDisruptionBudgets cannot be evicted, so its node cannot be drained.' : 'It
  does not protect any pod.' }}
workaround:
  text: Compare the selectors with the pods' labels.
  commands: oc get poddisruptionbudgets -n {{ budget.namespace }} -o yaml
