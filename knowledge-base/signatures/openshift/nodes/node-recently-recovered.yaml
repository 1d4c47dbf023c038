format: 1
id: node-recently-recovered
title: Some nodes recovered shortly before the data was collected
class: symptom
severity: info
product: openshift
latent: true
fallback: true
match:
  - object: Node
    condition: [Ready=True, MemoryPressure=False, DiskPressure=False, PIDPressure=False]
    where: >-
      age(condition.lastTransitionTime) < duration('30m') && has(self.status.nodeInfo.kubeletVersion)
      && self.isTrue('Ready') && !self.isClosed()
      && age(self.metadata.creationTimestamp) > duration('2h') && !has(cluster.updatingTo) && !isSettling()
group_by: cluster
cause: >-
  {{ self.name }} is ready now, but has been {{ condition.type }}={{ condition.status }} for only
  {{ age(condition.lastTransitionTime) }}. It may have rebooted, lost its connection to the API server, or run low on a
  resource.
workaround:
  text: If nobody restarted or reconfigured it, read its events and the kubelet's journal for that time.
  commands: oc describe node {{ self.name }}
  untested: true
