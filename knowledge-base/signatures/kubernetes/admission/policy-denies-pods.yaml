format: 1
id: policy-denies-pods
title: The admission policy {{ policy }} denies pods
summary: An admission policy denies pods
class: misconfiguration
severity: warning
product: kubernetes
match:
  - each: refused()
  - let:
      policy: item.refusal().message.extract('admission webhook "([^"]+)" denied|ValidatingAdmissionPolicy .([^ ]+). with binding')
    where: has(policy)
subjects:
  - >-
    configurationOf(policy).orValue(ref('ValidatingAdmissionPolicy.admissionregistration.k8s.io', '', item.refusal().message.contains('with binding') ? policy : null))
  - item
group_by: "{{ policy }}"
since: item.refusal().refusedSince()
show: item.refusal()
cause: The policy is working as configured, and it denies the pods of {{ item.controller() }}.
workaround:
  text: Change the pods to comply with the policy, or exempt namespace {{ item.namespace }} from the policy.
