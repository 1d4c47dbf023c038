format: 1
id: planted-in-event
title: "Event: {{ event.message }}"
class: symptom
severity: warning
product: kubernetes
match:
  - event: planted in an event
cause: "{{ event.host }} reported it."
workaround:
  text: Describe the node.
  commands: oc describe node {{ event.host }}
