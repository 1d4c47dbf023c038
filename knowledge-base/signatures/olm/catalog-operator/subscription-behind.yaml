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
  It has {{ self.status.installedCSV.orValue('nothing') }} installed. {{ plan.status.phase == 'RequiresApproval' ?
  'InstallPlan ' + plan.name + ' waits for someone to approve it.' : 'The InstallPlan has not finished.' }}
workaround:
  text: Review the InstallPlan, and approve it if it needs that and all the operators in it may be updated.
  commands: oc get installplans -n {{ self.namespace }}
  untested: true
