format: 1
id: olm-crd-validation-integer-as-number
title: "OLM wrongly refuses the new {{ crd }}: it takes valid integers for numbers"
summary: "OLM wrongly refuses a new CRD: it takes valid integers for numbers"
class: bug
severity: critical
product: olm
merged:
  - {branch: '4.13', ref: OCPBUGS-47507}
  - {branch: '4.14', ref: OCPBUGS-46595}
  - {branch: '4.15', ref: OCPBUGS-46479}
  - {branch: '4.16', ref: OCPBUGS-46434}
  - {branch: '4.17', ref: OCPBUGS-46054}
  - {branch: '4.18', ref: OCPBUGS-46018}
match:
  - object:
      - InstallPlan.operators.coreos.com
      - Subscription.operators.coreos.com
    says: >-
      error validating existing CRs against new CRD's schema for "<crd>"<...>in body must be of type integer:
      "number"
    where: "!self.isPastPlan()"
subjects: object.withPlanWaiters()
group_by: "{{ object.namespace }}/{{ crd }}"
cause: >-
  Since OLM began to read custom resources page by page, it hands the validator a wrapper in place of each object's
  content, and sound integer fields are reported as having the wrong type. The resources are fine, but the operator's
  upgrade in {{ object.namespace }} stops.
workaround:
  text: Do not edit the resources that the message names. Update the cluster to a release that has the fix.
  commands: oc get installplan,csv -n {{ object.namespace }}
  untested: true
fix: The faulty change was backported as far as 4.12, for which no fix was seen.
refs:
  - OCPBUGS-46018
  - https://github.com/openshift/operator-framework-olm/commit/298a70ce3848997c303886fd4da70a584d0dfc72
