format: 1
id: control-plane-fragile
title: The control plane {{ weakness }}
summary: The control plane is not resilient to failures
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: Infrastructure.config.openshift.io
    where: self.status.controlPlaneTopology == 'HighlyAvailable'
  - let:
      nodes: list('Node').filter(n, n.isControlPlane())
  - let:
      zones: nodes.map(n, n.labels['topology.kubernetes.io/zone'].orValue('')).distinct()
  # A node reports a little less than the 16 GB of its machine.
  - each: >-
      [size(nodes) in [1, 2] ? 'has fewer than three nodes' : null, size(nodes) > 1 && size(zones) == 1 && zones.first()
      != '' ? 'is all in zone ' + zones.first() : null, nodes.exists(n, quantity(n.status.capacity.cpu) < 4 ||
      quantity(n.status.capacity.memory) < quantity('14Gi')) ? 'has a node with less than 4 CPUs or 16 GB of memory' :
      null].flatten()
    as: weakness
subjects: nodes
group_by: "{{ weakness }}"
show: self.status.controlPlaneTopology
cause: The cluster should be highly available, but one failure or a load peak could take its control plane down.
workaround:
  text: Run three control plane nodes of at least the minimum size, in different zones if the platform has them.
  commands: oc get nodes -l node-role.kubernetes.io/master -L topology.kubernetes.io/zone
  untested: true
