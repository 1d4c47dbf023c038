format: 1
id: olm-duplicate-installplans-race
title: OLM created two InstallPlans for the same step in {{ installPlan.namespace }}
summary: OLM created two InstallPlans for the same step
class: bug
severity: warning
confidence: likely
product: olm
# There was no lock at all before 4.11.
affected: ">=4.4 <4.21"
fixed_in: ["4.17.47 inferred", "4.18.30 inferred", "4.19.20 inferred", "4.20.5 inferred", "4.21.0 inferred"]
match:
  - object: InstallPlan.operators.coreos.com
    where: self.spec.generation > 0 && size(self.spec.clusterServiceVersionNames) > 0
  - object: InstallPlan.operators.coreos.com
    namespace: "{{ installPlan.namespace }}"
    where: >-
      self.name > installPlan.name && self.spec.generation == installPlan.spec.generation && size(self.spec.clusterServiceVersionNames)
      == size(installPlan.spec.clusterServiceVersionNames) && self.spec.clusterServiceVersionNames.all(n, n in
      installPlan.spec.clusterServiceVersionNames) && cel.bind(gap, (age(self.metadata.creationTimestamp) - age(installPlan.metadata.creationTimestamp)).getSeconds(),
      gap > -60 && gap < 60)
    as: twin
subjects: [installPlan, twin]
group_by: "{{ installPlan.namespace }}/{{ installPlan.spec.generation }}"
info_if: >-
  installPlan.spec.clusterServiceVersionNames.all(n, csvsIn(installPlan.namespace).exists(c, c.name == n && c.status.phase
  == 'Succeeded')) || installPlan.isPastPlan() && twin.isPastPlan()
cause: >-
  {{ installPlan.name }} and {{ twin.name }} have the same CSVs and generation, and were created together. Two workers each
  looked for an existing plan at the same time, found none, and both created one.
workaround:
  text: Use the InstallPlan that the Subscription refers to in status.installPlanRef.
  commands: oc get subscription.operators.coreos.com,installplan -n {{ installPlan.namespace }}
  untested: true
refs:
  - OCPBUGS-64724
  - OCPBUGS-64925
  - OCPBUGS-65700
  - OCPBUGS-67301
  - https://github.com/operator-framework/operator-lifecycle-manager/commit/ce26d16fb9c59f03cc234b803fe8d3e40a3c09c0
source:
  wording: openshift/operator-framework-olm@be32bfc935:staging/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go
  fixed_by:
    - openshift/operator-framework-olm@d79ced4ac8
    - openshift/operator-framework-olm@b42b1b38fb
    - openshift/operator-framework-olm@074e7544dd
    - openshift/operator-framework-olm@1c0d5e87fe
    - openshift/operator-framework-olm@3b968a15b3
  unchecked: >-
    Releases before 4.4 were not read.
