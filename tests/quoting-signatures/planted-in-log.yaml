# These signatures copy whatever follows "planted" into every part of a finding, for the tests of reports and masking.
format: 1
id: planted-in-log
title: "Logged: {{ words }}"
class: bug
severity: critical
product: kubernetes
match:
  - log: planted in a log <words...> (end)
group_by: "{{ words }}"
cause: The pod logged {{ words }}.
workaround:
  text: Look for {{ words }}.
  commands: grep -F {{ words }} app.log
refs: [BZ-1892227]
