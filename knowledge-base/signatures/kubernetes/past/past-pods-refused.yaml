format: 1
id: past-pods-refused
title: >-
  {{ has(quota) ? 'ResourceQuota ' + quota.name + ' rejected' : has(hook) ? 'Webhook ' + hook + ' blocked' : 'The API server
  rejected' }} the pods of {{ event.object.workloadName() }}
summary: The API server rejectd a workload's pods
class: symptom
severity: warning
product: kubernetes
only_for: window
match:
  - event: "*"
    reason: FailedCreate
  - let:
      quota: >-
        ref('ResourceQuota', event.namespace, event.message.extract('(?:exceeded|failed) quota: ([a-z0-9.-]+)'))
      hook: event.message.extract('webhook "([^"]+)"')
      backend: >-
        ref('Service', event.message.extract('https://[a-z0-9-]+\\.([a-z0-9-]+)\\.svc'), event.message.extract('https://([a-z0-9-]+)\\.[a-z0-9-]+\\.svc'))
subjects: "[quota, has(hook) ? configurationOf(hook) : null, backend, event.object]"
group_by: "{{ quota.orValue(hook).orValue(workload(event.object)) }}"
# A controller can be a moment ahead of its ServiceAccount.
info_if: isFromInstall(event.last) || event.message.contains('error looking up service account') && event.last - event.first < duration('2m')
follows: [past-backend]
cause: "The controller failed to create pods {{ event.count }} times. The last error was: {{ event.message }}"
workaround:
  text: Find out who changed the object that the error names, and whether this can happen again.
  commands: oc get events -n {{ event.namespace }} --field-selector reason=FailedCreate
