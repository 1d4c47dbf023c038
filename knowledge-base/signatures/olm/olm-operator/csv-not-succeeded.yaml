format: 1
id: csv-not-succeeded
title: Operator {{ self.name }} in {{ self.namespace }} is {{ self.status.phase }}
summary: An operator's CSV has not succeeded
class: symptom
severity: warning
product: olm
match:
  - object: ClusterServiceVersion.operators.coreos.com
    where: has(self.status.phase) && self.status.phase != 'Succeeded' && !self.isCopy()
  - let:
      unmet: self.status.requirementStatus.filter(r, r.status != 'Present').map(r, r.kind + ' ' + r.name).distinct()
show: self.status.message
since: self.unwellSince()
during: [operator-install, dependency-install, disruption, install]
grace: 10m
follows: [installation, parts, mentions]
cause: >-
  OLM reports:
  {{ self.status.message.orValue(self.status.reason).orValue('no details') }}{{ size(unmet) > 0 ? '. Missing or insufficient: ' + unmet.join(', ') : '' }}
workaround:
  text: >-
    If the CSV is Pending, check what its InstallPlan did not create. If it is Installing or Failed, check its Deployment, which
    it is usually waiting for.
  commands:
    - oc describe csv {{ self.exactName() }} -n {{ self.namespace }}
    - oc get installplans,deployments,pods -n {{ self.namespace }}
  untested: true
