format: 1
id: pods-need-missing-account-or-class
title: "{{ needed }} is missing, so {{ item.controller().name }} gets no pods"
summary: A workload gets no pods, because an account or class that they need is missing
class: misconfiguration
severity: warning
product: kubernetes
match:
  - each: refused()
  - let:
      said: item.refusal().message
      needed: >-
        [ref('ServiceAccount', item.namespace, said.extract('serviceaccount "([^"]+)" not found')),
        ref('PriorityClass.scheduling.k8s.io', '', said.extract('no PriorityClass with name (\\S+) was found')),
        ref('RuntimeClass.node.k8s.io', '', said.extract('RuntimeClass "([^"]+)" not found'))].flatten().first()
    where: has(needed)
subjects: [needed, item]
group_by: "{{ needed }}"
since: item.refusal().refusedSince()
during: install
show: item.refusal()
cause: The pod template names it, and admission refuses a pod that names one which does not exist.
workaround:
  text: Create it again, or correct the name in {{ item.controller() }}.
  commands: oc get {{ resource(needed) }} -n {{ item.namespace }}
