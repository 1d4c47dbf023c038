format: 1
id: alerting-rule-duplicated
title: AlertingRule {{ rule.name }} has a second, old PrometheusRule, so its alerts are duplicated
summary: An AlertingRule has a second, old PrometheusRule, so its alerts are duplicated
class: bug
severity: warning
product: openshift
latent: true
affected: ">=4.15 <4.22"
fixed_in: ["4.16.58", "4.17.51", "4.18.36", "4.19.26", "4.20.16", "4.21.5", "4.22.0 inferred"]
match:
  - object: PrometheusRule.monitoring.coreos.com
    namespace: openshift-monitoring
    as: old
  - each: old.metadata.ownerReferences
    as: rule
    # The operator's names end in six digits of a hash; a copy made by hand is not this bug.
    where: self.kind == 'AlertingRule' && old.name.extract('^(.*)-[0-9a-f]{6}$') == self.name
  - object: PrometheusRule.monitoring.coreos.com
    namespace: openshift-monitoring
    as: current
    where: >-
      self.metadata.ownerReferences.exists(o, o.uid == rule.uid) && self.name.extract('^(.*)-[0-9a-f]{6}$') == rule.name &&
      timestamp(self.metadata.creationTimestamp) > timestamp(old.metadata.creationTimestamp)
show: [old.metadata.creationTimestamp, current.metadata.creationTimestamp]
cause: >-
  The monitoring operator creates one PrometheusRule for each AlertingRule, with a hash in its name. 4.15 changed the hash, so
  the operator created {{ current.name }} and left {{ old.name }} behind. Prometheus evaluates both, and changes to the
  AlertingRule do not reach the old one.
workaround:
  text: Delete the old PrometheusRule, as a fixed release does.
  commands:
    - oc get prometheusrule {{ old.name }} -n openshift-monitoring -o yaml > {{ old.savedAs() }}
    - oc delete prometheusrule {{ old.name }} -n openshift-monitoring
  risk: Alerts that are only in the old copy stop firing.
  untested: true
refs:
  - OCPBUGS-61262
  - OCPBUGS-77271
  - OCPBUGS-77272
  - OCPBUGS-77273
  - OCPBUGS-77274
  - OCPBUGS-77275
  - OCPBUGS-77276
  - https://github.com/openshift/cluster-monitoring-operator/pull/2820
source:
  wording: openshift/cluster-monitoring-operator@718aedf49a:pkg/alert/rule_controller.go
  introduced_by: openshift/cluster-monitoring-operator@81e4403651
  fixed_by:
    - openshift/cluster-monitoring-operator@2f5488f8d5
    - openshift/cluster-monitoring-operator@718aedf49a
    - openshift/cluster-monitoring-operator@54af21f673
    - openshift/cluster-monitoring-operator@428ef596b7
    - openshift/cluster-monitoring-operator@8108394db9
    - openshift/cluster-monitoring-operator@97fec1403d
    - openshift/cluster-monitoring-operator@404da202f0
