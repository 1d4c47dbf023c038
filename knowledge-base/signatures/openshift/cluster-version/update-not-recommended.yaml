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
  The cluster matches a published risk of updating to {{ risky.map(u, u.release.version).join(', ') }}. That is about
  those releases, and is no sign of a fault now.
workaround:
  text: Choose a recommended release, or read the risk before accepting it.
  commands: oc adm upgrade --include-not-recommended
  untested: true
