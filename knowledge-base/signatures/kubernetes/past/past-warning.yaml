format: 1
id: past-warning
title: "{{ event.object }} had the warning {{ event.reason }}"
summary: An object had the same warning many times
class: symptom
severity: warning
product: kubernetes
only_for: window
fallback: true
match:
  - event: "*"
    count: 5
    where: self.warning && self.kind != 'Pod' && self.reason != 'FailedCreate'
group_by: "{{ event.reason }} {{ event.namespace }}"
info_if: isFromInstall(event.last) || event.last - event.first < duration('5m')
cause: "The warning was recorded {{ event.count }} times, from {{ event.first }} to {{ event.last }}: {{ event.message }}"
workaround:
  text: Find out what changed just before this, and whether it can happen again.
  commands: oc get events -n {{ event.namespace }} --field-selector reason={{ event.reason }}
