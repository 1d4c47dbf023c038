format: 1
id: alert-firing
title: "Alert {{ alert.name }} is firing{{ has(alert.namespace) ? ' in ' + alert.namespace : '' }}"
summary: An alert is firing
class: symptom
severity: warning
product: kubernetes
match:
  - alert: "*"
  - let:
      label: alert.telltaleLabel()
subjects: >-
  has(label) ? ref('Alert', alert.labels.exported_namespace.orValue(alert.namespace), alert.name + '{' + label + '=' +
  alert.labels[label] + '}') : self
group_by: "{{ alert.name }} {{ alert.namespace }}"
during: [disruption, install]
grace: 15m
critical_if: alert.severity == 'critical'
info_if: "!(alert.severity in ['warning', 'critical']) || alert.harmless"
follows: [alerted, watched, surroundings]
cause: "{{ alert.summary.orValue('Prometheus gives no description of this alert.') }}"
workaround:
  text: >-
    {{ has(alert.annotations.runbook_url) ? 'Follow the runbook of the alert: ' + alert.annotations.runbook_url : 'Follow the
    runbook of the alert if one is listed. Otherwise, read its alerting rule under Observe > Alerting in the console' }}. The
    labels of the alert are {{ entries(alert.labels).map(e, e.key + '=' + e.value).join(', ') }}.
  untested: true
