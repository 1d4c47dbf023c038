format: 1
id: olm-crd-validation-ignores-new-conversion-webhook
title: OLM checks resources against the new {{ crd }} before its webhook can convert them
summary: OLM checks resources against a new CRD before its webhook can convert them
class: bug
severity: critical
confidence: possible
product: olm
merged:
  - {branch: '4.15', ref: OCPBUGS-35720}
  - {branch: '4.16', ref: OCPBUGS-35373}
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: error validating existing CRs against new CRD's schema for "<crd>"
    where: >-
      !self.isPastPlan() && !message.matches('must be of type integer: .?"number|conversion webhook for|error
      listing resources')
    generic: true
  - where: "!inRange(cluster.version, '>=4.17') && isConvertedByWebhook(object.namespace, crd)"
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  The new CRD relies on a conversion webhook, but OLM validates the stored resources as they are, before that
  webhook runs, and refuses the upgrade. With the fix it only warns, in an event with the reason CRDValidation.
workaround:
  text: >-
    Check that the incoming CRD has spec.conversion.strategy Webhook. If so, update the cluster to a release that
    has the fix.
  commands: oc get installplan,csv -n {{ object.namespace }}
  untested: true
refs:
  - OCPBUGS-31522
  - https://github.com/openshift/operator-framework-olm/commit/dc9ee1149131d7f84462f5124c4a13208f57609c
