format: 1
id: alertmanager-config-email-without-smtp
title: Alertmanager rejects its configuration because an AlertmanagerConfig has an email receiver without {{ field }}
summary: Alertmanager rejects its configuration because an AlertmanagerConfig has an incomplete email receiver
class: bug
severity: warning
product: openshift
affected: ">=4.10 <4.18"
fixed_in: ["4.17.13 inferred", "4.18.1"]
match:
  - log: Loading configuration file failed<...>no global SMTP <field> set
    namespace: [openshift-monitoring, openshift-user-workload-monitoring]
    pod: alertmanager-*
    generic: true
  # Without a selector, the error comes from Alertmanager's own Secret.
  - object: Alertmanager.monitoring.coreos.com
    namespace: "{{ log.namespace }}"
    where: has(self.spec.alertmanagerConfigSelector)
  - object: AlertmanagerConfig.monitoring.coreos.com
    where: self.spec.receivers.exists(r, r.emailConfigs.exists(e, e[field].orValue('') == ''))
subjects: [self, alertmanager, alertmanagerConfig]
group_by: "{{ log.namespace }}"
cause: >-
  An email receiver needs smarthost and from, in the receiver or in the global settings. {{ alertmanagerConfig }} does not set
  {{ field }}, but the Prometheus Operator still passes it to Alertmanager. A running Alertmanager keeps its old configuration.
  An Alertmanager that is starting exits.
workaround:
  text: >-
    Set smarthost and from in the receiver, or smtp_smarthost and smtp_from in Alertmanager's global settings. A fixed
    release needs them too, but does not pass the bad configuration to Alertmanager.
  commands: oc get alertmanagerconfig {{ alertmanagerConfig.name }} -n {{ alertmanagerConfig.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-48050
  - OCPBUGS-48069
  - https://github.com/openshift/prometheus-operator/pull/322
source:
  wording:
    - openshift/prometheus-alertmanager@013dd1abf9:config/config.go
    - openshift/prometheus-alertmanager@013dd1abf9:config/coordinator.go
  fixed_by:
    - openshift/prometheus-operator@667bd319b3
    - openshift/prometheus-operator@ede3c1406e
    - openshift/prometheus-operator@77cedd6cfe
