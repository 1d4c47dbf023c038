format: 1
id: pasted-error
title: The text contains an error
class: symptom
severity: warning
product: kubernetes
confidence: likely
fallback: true
match:
  - pasted_error: true
group_by: cluster
# Among the journals of several units that run, one always has an error.
info_if: size(units().filter(unit, unit.status.state == 'active')) >= 3
cause: It does not match a known problem.
workaround:
  text: Collect a must-gather. Or collect the object that reports this error, and the log of the pod that wrote it.
  commands: oc adm must-gather
  read_only: oc adm must-gather
