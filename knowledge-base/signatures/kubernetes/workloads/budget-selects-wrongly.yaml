format: 1
id: budget-selects-wrongly
title: >-
  Disruption budget {{ budget.name }} {{ has(pod) ? 'overlaps another' : 'covers no pod' }}
summary: A disruption budget overlaps another, or covers no pod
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
cause: "{{ has(pod) ? 'A pod that two budgets cover cannot be evicted at all, so its node cannot be drained.' : 'It protects nothing.' }}"
workaround:
  text: Compare the selectors with the pods' labels.
  commands: oc get poddisruptionbudgets -n {{ budget.namespace }} -o yaml
