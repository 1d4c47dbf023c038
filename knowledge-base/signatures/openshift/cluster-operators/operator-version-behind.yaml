format: 1
id: operator-version-behind
title: Not every cluster operator has reached {{ wanted }}
summary: Not every cluster operator has reached the cluster's version
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: ClusterOperator.config.openshift.io
  - let:
      wanted: ref('ClusterVersion.config.openshift.io', '', 'version').status.desired.version
      running: self.status.versions.find(v, v.name == 'operator').version
  # Add-ons publish cluster operators too, with versions of their own.
  - where: has(wanted) && running != wanted && cluster.history.exists(h, h.version == running)
group_by: cluster
show: self.status.versions.find(v, v.name == 'operator').version
cause: >-
  {{ self.name }} is at version {{ running }}. {{ has(cluster.updatingTo) ? 'Operators are updated in a fixed order, so most of
  these are only waiting for their turn.' : 'No update is in progress, so this operator missed an update.' }}
workaround:
  text: Check which operator the update is waiting for.
  commands:
    - oc adm upgrade
    - oc get clusteroperators
  untested: true
