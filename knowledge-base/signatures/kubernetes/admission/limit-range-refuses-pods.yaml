format: 1
id: limit-range-refuses-pods
title: A LimitRange in {{ item.namespace }} rejects the pods of {{ item.controller().name }}
summary: A LimitRange rejects a workload's pods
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
cause: The pod's resource requests or limits are outside the range that the namespace allows.
workaround:
  text: Change the LimitRange to allow these values, or change the pod's requests and limits.
  commands: oc describe limitrange -n {{ item.namespace }}
