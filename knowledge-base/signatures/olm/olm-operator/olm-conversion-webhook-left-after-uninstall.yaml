format: 1
id: olm-conversion-webhook-left-after-uninstall
title: "{{ crd }} still points to the conversion webhook of a removed operator, so the operator cannot be installed again"
summary: A CRD still points to the conversion webhook of a removed operator, so the operator cannot be installed again
class: bug
severity: critical
confidence: likely
product: olm
# OLM manages conversion webhooks from 4.6.
affected: ">=4.6 <4.12"
fixed_in: ["4.10.65 inferred", "4.11.7 inferred", "4.12.0 inferred"]
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says:
      - >-
        error validating existing CRs against new CRD's schema for "<crd>"<...>conversion webhook for<...>service
        "<service>" not found
      # The wording of 4.6, which also misspells "against", and of early 4.7 and 4.8.
      - >-
        new CRD's schema: <crd>: error listing resources<...>conversion webhook for<...>service "<service>" not found
    where: "!self.isPastPlan()"
  - where: >-
      !present(ref('Service', object.namespace, service)) && !csvsIn(object.namespace).exists(c,
      c.status.phase in ['Succeeded', 'Replacing'] && c.spec.customresourcedefinitions.owned.exists(o, o.name
      == crd))
  # OLM always writes a CA with its Service. A conversion without one came from the bundle's own CRD.
  - let:
      client: ref('CustomResourceDefinition.apiextensions.k8s.io', '', crd).spec.conversion.webhook.clientConfig
  - where: "!has(client.service) || has(client.caBundle)"
  - object: CustomResourceDefinition.apiextensions.k8s.io
    name: "{{ crd }}"
    optional: true
    where: self.conversionService().name == service
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  When the operator was uninstalled, OLM removed the Service {{ service }} but the CRD still uses it for conversion. No resource
  of that kind can be listed now, which blocks the new installation and interferes with garbage collection. A bundle that has
  the wrong Service in its CRD gives the same error, but usually leaves no caBundle in the CRD.
workaround:
  text: >-
    Disable the conversion in the CRD, and install the operator again. This is inferred from what the fix does. Do not delete
    the CRD, because that deletes its resources too.
  commands:
    - oc get crd {{ crd }} -o jsonpath='{.spec.conversion}'
    - oc get crd {{ crd }} -o yaml > crd-{{ crd }}.yaml
    - oc patch crd {{ crd }} --type=merge -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'
  risk: >-
    Until the operator is installed again, resources are served in every version without being converted. Do not change any of
    them during that time.
  untested: true
fix: The fix acts only while an operator is being uninstalled. A CRD that was left behind earlier still needs the workaround.
refs:
  - OCPBUGS-78
  - OCPBUGS-1556
  - OCPBUGS-7904
  - https://github.com/operator-framework/operator-lifecycle-manager/issues/2830
  - https://github.com/openshift/operator-framework-olm/pull/360
  - https://github.com/devfile/devworkspace-operator/issues/645
source:
  wording:
    - openshift/operator-framework-olm@3f54f73488:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go
    - openshift/operator-framework-olm@3f54f73488:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
    - operator-framework/operator-lifecycle-manager@a6a6b9d756:pkg/controller/operators/catalog/step.go
  fixed_by:
    - openshift/operator-framework-olm@9ac51baf0b
    - openshift/operator-framework-olm@eb07e3cb2d
    - openshift/operator-framework-olm@384286623f
