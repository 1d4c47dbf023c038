format: 1
id: olm-crd-validation-ignores-new-conversion-webhook
title: OLM checks resources against the new {{ crd }} before its webhook can convert them
summary: OLM checks resources against a new CRD before its webhook can convert them
class: bug
severity: critical
confidence: possible
product: olm
# There is no lower bound: no earlier release made an exception for a conversion webhook.
fixed_in: ["4.15.19", "4.16.1", "4.17.0"]
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: error validating existing CRs against new CRD's schema for "<crd>"
    where: >-
      !self.isPastPlan() && !message.matches('must be of type integer: .?"number|conversion webhook for|error
      listing resources')
    generic: true
  - where: isConvertedByWebhook(object.namespace, crd)
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  The new CRD relies on a conversion webhook, but OLM validates the stored resources as they are, before that webhook runs, and
  blocks the upgrade. With the fix, it only warns, in an event with the reason CRDValidation.
workaround:
  text: >-
    Check that the new CRD has spec.conversion.strategy Webhook. If so, update the cluster to a release that has the fix.
  commands: oc get installplan,csv -n {{ object.namespace }}
  untested: true
refs:
  - OCPBUGS-31522
  - OCPBUGS-35373
  - OCPBUGS-35720
  - https://github.com/openshift/operator-framework-olm/commit/dc9ee1149131d7f84462f5124c4a13208f57609c
source:
  wording: openshift/operator-framework-olm@c760189484:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go
  fixed_by:
    - openshift/operator-framework-olm@b017f929a0
    - openshift/operator-framework-olm@f158dee01f
    - openshift/operator-framework-olm@dc9ee11491
