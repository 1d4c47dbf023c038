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
  OLM says: {{ self.status.message.orValue(self.status.reason).orValue('nothing more') }}{{ size(unmet) > 0 ? '. Missing
  or insufficient: ' + unmet.join(', ') : '' }}
workaround:
  text: >-
    A Pending CSV lacks something that its InstallPlan should have made. One that is Installing or Failed usually waits
    for its Deployment.
  commands:
    - oc describe csv {{ self.exactName() }} -n {{ self.namespace }}
    - oc get installplans,deployments,pods -n {{ self.namespace }}
  untested: true
