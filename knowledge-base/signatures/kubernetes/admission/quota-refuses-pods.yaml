format: 1
id: quota-refuses-pods
title: ResourceQuota {{ quota.name }} rejects the pods of {{ item.controller().name }}
summary: A ResourceQuota rejects a workload's pods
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
  {{ item.refusal().message.contains('must specify') ? 'The quota requires requests or limits that the pods do not set.' : 'With
  these pods, namespace ' + item.namespace + ' would exceed its quota.' }}
workaround:
  text: >-
    Increase the quota, or change the pods so that they fit in
    it.{{ item.isPlatform() ? ' A platform namespace should not have this kind of quota.' : '' }}
  commands: oc describe resourcequota {{ quota.name }} -n {{ item.namespace }}
