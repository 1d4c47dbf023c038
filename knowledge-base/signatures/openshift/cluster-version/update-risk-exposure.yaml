format: 1
id: update-risk-exposure
title: Release {{ release }} has the published update risk {{ risk.name }}
summary: The release has a published update risk
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: ClusterVersion.config.openshift.io
  - let:
      release: cluster.updatingTo.orValue(cluster.version)
  - each: publishedRisks()
    as: risk
group_by: "{{ risk.name }}"
show: self.status.desired.version
cause: >-
  On some clusters, {{ risk.harm }}. This is only a risk, based on the version and the configuration. It does not mean that the
  problem has happened on this cluster.
workaround:
  text: For your next update, choose a later patch release if you can.
  commands: oc adm upgrade
  untested: true
