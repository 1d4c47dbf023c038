format: 1
id: pod-security-refuses-pods
title: Pod Security admission rejects the pods of {{ item.controller().name }}
summary: Pod Security admission rejects a workload's pods
class: misconfiguration
severity: warning
product: kubernetes
match:
  - each: refused()
    where: self.refusal().message.contains('violates PodSecurity')
subjects: [item, item.controller()]
group_by: "{{ item.namespace }}"
since: item.refusal().refusedSince()
show: [item.refusal(), "ref('Namespace', '', item.namespace).labels['pod-security.kubernetes.io/enforce']"]
cause: Namespace {{ item.namespace }} enforces a Pod Security level that the pod template does not meet.
workaround:
  text: In the pod template, set the fields that the error message lists. Or change the namespace's pod-security.kubernetes.io/enforce label.
  commands: oc get namespace {{ item.namespace }} --show-labels
