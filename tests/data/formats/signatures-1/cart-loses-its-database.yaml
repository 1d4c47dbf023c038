format: 1
id: cart-loses-its-database
title: "{{ log.pod.name }} cannot log in to its database"
class: misconfiguration
severity: warning
product: kubernetes
match:
  - log: password authentication failed for user "<user>"
    pod: cart-*
    count: 3
cause: The password of {{ user }} was changed in the database but not in the Secret.
workaround:
  text: Compare the Secret with the database.
  commands: oc describe pod {{ log.pod.name }} -n {{ log.namespace }}
