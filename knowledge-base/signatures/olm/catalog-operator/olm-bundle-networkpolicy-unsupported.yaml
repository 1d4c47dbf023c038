format: 1
id: olm-bundle-networkpolicy-unsupported
title: An operator cannot be installed, because this OLM does not accept the NetworkPolicy in its bundle
class: bug
severity: warning
product: olm
affected: "<4.20"
fixed_in:
  ["4.12.81 inferred", "4.13.61 inferred", "4.14.57 inferred", "4.15.58 inferred", "4.16.49 inferred", "4.17.39 inferred",
  "4.18.23 inferred", "4.19.10 inferred", "4.20.0 inferred"]
match:
  - object: InstallPlan.operators.coreos.com
    where: >-
      self.status.plan.exists(s, s.status == 'UnsupportedResource' && s.resource.kind == 'NetworkPolicy')
      && !self.isPastPlan()
subjects: installPlan.withPlanWaiters()
show: installPlan.status.conditions
cause: >-
  OLM creates only the kinds on a fixed list, and NetworkPolicy was added to that list in later patch releases. Newer operators
  include network policies, so their InstallPlan stops with "the InstallPlan contains invalid data".
workaround:
  text: >-
    Update the cluster before you install or upgrade this operator. OLM does not retry an InstallPlan that has failed, so the
    installation has to be started again afterwards.
  commands: oc describe installplan {{ installPlan.name }} -n {{ installPlan.namespace }}
  untested: true
refs:
  - OCPBUGS-56467
  - OCPBUGS-60525
  - OCPBUGS-60644
  - OCPBUGS-60791
  - OCPBUGS-60847
  - OCPBUGS-61466
  - OCPBUGS-61469
  - OCPBUGS-61470
  - OCPBUGS-61471
source:
  wording: openshift/operator-framework-olm@8505836475:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
  fixed_by:
    - openshift/operator-framework-olm@1b5a100e69
    - openshift/operator-framework-olm@1bc8f3315b
    - openshift/operator-framework-olm@ac1296a768
    - openshift/operator-framework-olm@1b90107ac3
    - openshift/operator-framework-olm@eb87105633
    - openshift/operator-framework-olm@61a967df1b
    - openshift/operator-framework-olm@39e7a70848
    - openshift/operator-framework-olm@ca9e4d1c01
