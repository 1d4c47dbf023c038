format: 1
id: update-not-recommended
title: Some updates are not recommended for this cluster
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: ClusterVersion.config.openshift.io
  - let:
      risky: >-
        self.status.conditionalUpdates.filter(u, u.conditions.exists(c, c.type == 'Recommended' && c.status == 'False'))
  - where: size(risky) > 0
show: risky.first().conditions.find(c, c.type == 'Recommended')
cause: >-
  The cluster matches a known risk for updates to {{ risky.map(u, u.release.version).join(', ') }}. The risk applies to those
  releases. It does not mean that there is a problem now.
workaround:
  text: Choose a recommended release, or read the risk before you accept it.
  commands: oc adm upgrade --include-not-recommended
  untested: true
