format: 1
id: olm-duplicate-installplans-race
title: OLM made two InstallPlans for the same step in {{ installPlan.namespace }}
summary: OLM made two InstallPlans for the same step
class: bug
severity: warning
confidence: likely
product: olm
merged:
  - {branch: '4.17', ref: OCPBUGS-67301}
  - {branch: '4.18', ref: OCPBUGS-65700}
  - {branch: '4.19', ref: OCPBUGS-64925}
  - {branch: '4.20', ref: OCPBUGS-64724}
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
  {{ installPlan.name }} and {{ twin.name }} have the same CSVs and generation, and were created together. Two
  workers each looked for an existing plan before they took the lock, and both made one.
workaround:
  text: Go by the plan that the Subscription names in status.installPlanRef.
  commands: oc get subscription.operators.coreos.com,installplan -n {{ installPlan.namespace }}
  untested: true
refs:
  - OCPBUGS-64724
  - https://github.com/operator-framework/operator-lifecycle-manager/commit/ce26d16fb9c59f03cc234b803fe8d3e40a3c09c0
