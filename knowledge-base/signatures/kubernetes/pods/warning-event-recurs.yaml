format: 1
id: warning-event-recurs
title: The warning {{ event.reason }} keeps repeating
summary: A warning event keeps repeating
class: symptom
severity: info
product: kubernetes
fallback: true
match:
  - event: "*"
    within: 10m
    count: 25
    where: self.warning && self.reason != 'BackOff'
group_by: "{{ event.reason }}"
latent: true
cause: The event was recorded {{ event.count }} times and is still repeating. No other problem was found with this object.
workaround:
  text: Check whether the warning started after a change, and whether users are affected.
  commands: oc get events -n {{ event.namespace }} --field-selector reason={{ event.reason }}
