format: 1
id: olm-crd-schema-tightened
title: "An operator cannot be upgraded: existing resources are not valid for the new {{ crd }}"
summary: "An operator cannot be upgraded: existing resources are not valid for its new CRD"
class: misconfiguration
severity: critical
product: olm
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: >-
      regex:error validating existing CRs against? new CRD's schema(?: for|:) \\*"?(?P<crd>[a-z0-9.-]+).*(?:updated
      validation is too restrictive|error validating custom resource against new schema)
    where: "!self.isPastPlan()"
  # Some releases refuse sound resources with the same words. Two bug signatures cover those.
  - where: >-
      !message.matches('must be of type integer: .?"number') || inRange(cluster.version, ['<4.12.67',
      '>=4.13.0 <4.13.52', '>=4.13.55 <4.14.38', '>=4.14.44 <4.15.34', '>=4.15.42 <4.16.14', '>=4.16.28 <4.17',
      '>=4.17.10'])
  - where: inRange(cluster.version, ['>=4.15.19 <4.16', '>=4.16.1']) || !isConvertedByWebhook(object.namespace, crd)
  - let:
      misfit: >-
        message.extract('Kind=(\\w+ "[^"]+"): updated validation').replace('"', '')
      complaint: message.extract('too restrictive:\\s+(.*)').replace('[].', '')
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  The new bundle's CRD is stricter than the installed one, and {{ misfit.orValue('a stored resource') }} fails its
  validation{{ has(complaint) ? ' (' + complaint + ')' : '' }}. OLM stops the upgrade so that this resource does not become
  invalid.
workaround:
  text: >-
    Change the resource that the error message names so that it is valid for the new schema. Or wait for an operator version in
    which the field is optional.
  commands: oc get {{ crd }} -A
refs:
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/3342
  - https://github.com/openshift/pagerduty-operator/pull/206
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/1740
source:
  wording:
    - openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go
    - openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
    - openshift/operator-framework-olm@d74cdffe7e:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
