format: 1
id: olm-crd-validation-integer-as-number
title: "OLM wrongly rejects the new {{ crd }}: it reports valid integers as the wrong type"
summary: "OLM wrongly rejects a new CRD: it reports valid integers as the wrong type"
class: bug
severity: critical
confidence: likely
product: olm
affected: [">=4.12.67 <4.13", ">=4.13.52 <4.14", ">=4.14.38 <4.15", ">=4.15.34 <4.16", ">=4.16.14 <4.18"]
fixed_in: ["4.13.55 inferred", "4.14.44 inferred", "4.15.42", "4.16.28", "4.17.10", "4.18.0 inferred"]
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
  Since OLM began to read custom resources page by page, it passes a wrapper to the validator instead of each object's content.
  Valid integer fields are then reported as having the wrong type. So the operator's
  upgrade{{ has(object.namespace) ? ' in ' + object.namespace : '' }} stops. A value that really has a fraction gives the same
  error.
workaround:
  text: >-
    If the field that the error message names contains a whole number, do not edit the resource. Update the cluster to a release
    that has the fix.
  commands: oc get installplan,csv -n {{ object.namespace }}
  untested: true
fix: >-
  4.12 does not have the fix.
refs:
  - OCPBUGS-42815
  - OCPBUGS-46018
  - OCPBUGS-46054
  - OCPBUGS-46434
  - OCPBUGS-46479
  - OCPBUGS-46595
  - OCPBUGS-47507
  - https://github.com/openshift/operator-framework-olm/commit/298a70ce3848997c303886fd4da70a584d0dfc72
source:
  wording:
    - openshift/operator-framework-olm@3e6152a318:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
    - openshift/operator-framework-olm@3e6152a318:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/step.go
  introduced_by:
    - openshift/operator-framework-olm@f572743e55
    - openshift/operator-framework-olm@8643e565c9
    - openshift/operator-framework-olm@2fa54ee195
    - openshift/operator-framework-olm@9f298d66b0
    - openshift/operator-framework-olm@202ddc0bff
    - openshift/operator-framework-olm@660fb2bb1e
    - openshift/operator-framework-olm@8e6155ce37
  fixed_by:
    - openshift/operator-framework-olm@32567fedc9
    - openshift/operator-framework-olm@8668a8a633
    - openshift/operator-framework-olm@794452ad62
    - openshift/operator-framework-olm@bcf32067ec
    - openshift/operator-framework-olm@e25f82350c
    - openshift/operator-framework-olm@40b16274be
    - openshift/operator-framework-olm@298a70ce38
