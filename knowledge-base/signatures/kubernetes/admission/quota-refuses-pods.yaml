format: 1
id: quota-refuses-pods
title: Quota {{ quota.name }} refuses the pods of {{ item.controller().name }}
summary: A quota refuses a workload's pods
class: misconfiguration
severity: warning
product: kubernetes
match:
  - each: refused()
  - let:
      quota: >-
        ref('ResourceQuota', item.namespace, item.refusal().message.extract('(?:exceeded|failed) quota: ([a-z0-9.-]+)'))
    where: has(quota)
subjects: [quota, item]
group_by: "{{ quota }}"
since: item.refusal().refusedSince()
show: [item.refusal(), quota.spec.hard]
cause: >-
  {{ item.refusal().message.contains('must specify') ? 'The quota demands requests or limits that the pods do not state.'
  : 'The pods would take namespace ' + item.namespace + ' over its quota.' }}
workaround:
  text: >-
    Raise the quota or make the pods fit it.{{ item.isPlatform() ? ' A platform namespace should have no quota of this kind.' : '' }}
  commands: oc describe resourcequota {{ quota.name }} -n {{ item.namespace }}
