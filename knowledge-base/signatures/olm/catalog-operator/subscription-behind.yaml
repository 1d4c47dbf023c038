format: 1
id: subscription-behind
title: "{{ self }} has not reached {{ self.status.currentCSV }}"
summary: A Subscription has not reached its current version
class: symptom
severity: info
product: olm
match:
  - object: Subscription.operators.coreos.com
    where: >-
      self.status.state in ['UpgradePending', 'UpgradeAvailable'] && self.status.currentCSV != self.status.installedCSV
  - let:
      plan: ref('InstallPlan.operators.coreos.com', self.namespace, self.status.installPlanRef.name)
follows: [installation, catalogs]
cause: >-
  The installed version is {{ self.status.installedCSV.orValue('none') }}. {{ plan.status.phase == 'RequiresApproval' ?
  'InstallPlan ' + plan.name + ' is waiting for manual approval.' : 'The InstallPlan has not finished.' }}
workaround:
  text: Review the InstallPlan. If it needs approval, approve it only if all the operators in it can be updated.
  commands: oc get installplans -n {{ self.namespace }}
  untested: true
