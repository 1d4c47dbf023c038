format: 1
id: pods-need-missing-account-or-class
title: "{{ needed }} is missing, so {{ item.controller().name }} cannot create pods"
summary: A workload cannot create pods, because a ServiceAccount, PriorityClass or RuntimeClass is missing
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
cause: The pod template refers to this object. The API server rejects the pods because the object does not exist.
workaround:
  text: Create the missing object, or correct its name in {{ item.controller() }}.
  commands: oc get {{ resource(needed) }} -n {{ item.namespace }}
