format: 1
id: install-plan-failed
title: The installation of {{ self.spec.clusterServiceVersionNames.join(', ') }} in {{ self.namespace }} failed
summary: The installation of an operator failed
class: symptom
severity: warning
product: olm
match:
  - object: InstallPlan.operators.coreos.com
    where: self.status.phase == 'Failed'
  - let:
      wanted: self.spec.clusterServiceVersionNames.map(name, self.csvNamed(name))
      subscriptions: list('Subscription.operators.coreos.com', self.namespace).gatheredOnly()
group_by: "{{ self.namespace }} {{ self.spec.clusterServiceVersionNames.join(' ') }}"
show: self.conditionOf('Installed')
since: self.conditionOf('Installed').lastTransitionTime
# Old plans are kept: this one is past if its operators run, or if nothing waits for it any more.
info_if: >-
  (size(wanted) > 0 && wanted.all(c, c.status.phase == 'Succeeded')) || (size(subscriptions) > 0 && !wanted.exists(c,
  present(c)) && subscriptions.all(s, has(s.status.installPlanRef) && s.status.installPlanRef.name != self.name))
follows: [mentions]
cause: >-
  OLM does not retry a failed InstallPlan. The InstallPlan reports:
  {{ self.conditionOf('Installed').message.orValue(self.status.message).orValue('no details') }}
workaround:
  text: Fix the cause of the failure. Then delete the Subscription and its unfinished CSV, and create the Subscription again.
  commands:
    - oc get {{ self.target() }} -n {{ self.namespace }} -o yaml
    - oc get subscriptions.operators.coreos.com,csv -n {{ self.namespace }}
  untested: true
