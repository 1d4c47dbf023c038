format: 1
id: limit-range-refuses-pods
title: A LimitRange in {{ item.namespace }} refuses the pods of {{ item.controller().name }}
summary: A LimitRange refuses a workload's pods
class: misconfiguration
severity: warning
product: kubernetes
match:
  - each: refused()
    where: self.refusal().message.matches('(maximum|minimum) \\S+ usage per (Container|Pod)|limit to request ratio per')
subjects: ["list('LimitRange', item.namespace)", item, item.controller()]
group_by: "{{ item.namespace }}"
since: item.refusal().refusedSince()
show: item.refusal()
cause: The pod's requests or limits lie outside what the namespace allows.
workaround:
  text: Widen the LimitRange, or change the pod's resources.
  commands: oc describe limitrange -n {{ item.namespace }}
