format: 1
id: olm-crd-schema-tightened
title: "An operator cannot be upgraded: existing resources do not fit the new {{ crd }}"
summary: "An operator cannot be upgraded: existing resources do not fit its new CRD"
class: bug
severity: critical
product: olm
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: >-
      regex:error validating existing CRs against? new CRD's schema(?: for|:) \\*"?(?P<crd>[a-z0-9.-]+).*(?:updated
      validation is too restrictive|error validating custom resource against new schema)
    where: >-
      !self.isPastPlan() && !message.matches('must be of type integer: .?"number')
  - where: inRange(cluster.version, '>=4.17') || !isConvertedByWebhook(object.namespace, crd)
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  The new bundle's CRD is stricter than the installed one, typically by requiring another field, and a stored
  resource does not meet it. OLM stops the upgrade rather than leave that resource invalid.
workaround:
  text: >-
    Change the resource that the message names so that it fits the new schema, or wait for a bundle in which the
    field is optional.
  commands: oc get {{ crd }} -A
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/3342
  - https://github.com/openshift/pagerduty-operator/pull/206
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/1740
