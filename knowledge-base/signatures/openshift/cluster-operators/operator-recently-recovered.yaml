format: 1
id: operator-recently-recovered
title: Some cluster operators recovered shortly before the data was collected
class: symptom
severity: info
product: openshift
latent: true
fallback: true
match:
  - object: ClusterOperator.config.openshift.io
    condition: [Available=True, Degraded=False]
    where: >-
      age(condition.lastTransitionTime) < duration('30m') && size(self.status.relatedObjects) > 0
      && self.isTrue('Available') && self.isFalse('Degraded') && self.isFalse('Progressing')
      && age(self.metadata.creationTimestamp) > duration('2h') && !has(cluster.updatingTo) && !isSettling()
group_by: cluster
cause: >-
  {{ self.name }} is healthy now, but it has been {{ condition.type }}={{ condition.status }} for only
  {{ age(condition.lastTransitionTime) }}, and no update explains this. An intermittent problem can look like this.
workaround:
  text: Read the events in the operator's namespace. They usually show what it reported before.
  commands: oc describe clusteroperator {{ self.name }}
  untested: true
