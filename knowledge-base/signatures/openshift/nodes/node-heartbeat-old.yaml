format: 1
id: node-heartbeat-old
title: Node {{ node.name }} is Ready, but its last heartbeat is old
summary: A node is Ready, but its last heartbeat is old
class: symptom
severity: warning
product: openshift
match:
  - each: list('Lease.coordination.k8s.io', 'kube-node-lease').gatheredOnly().filter(l, age(l.spec.renewTime, l) > duration('5m'))
    as: lease
  - let:
      node: ref('Node', '', lease.name)
  # If all are old, the time of the gather is in doubt.
  - where: >-
      node.isTrue('Ready')
      && list('Lease.coordination.k8s.io', 'kube-node-lease').gatheredOnly().exists(l, age(l.spec.renewTime, l) < duration('1m'))
subjects: node
group_by: cluster
show: lease.spec.renewTime
follows: heartbeats
cause: >-
  A kubelet writes the time into its Lease every 10 seconds, and this time is {{ age(lease.spec.renewTime, lease) }} old. Either the
  node's clock is behind, or its kubelet has stopped and the controller manager has not noticed.
workaround:
  text: Look at the Lease twice. If its time advances, check chronyd on the node. If it does not, check the kubelet and the controller manager.
  commands: oc get lease {{ node.name }} -n kube-node-lease -o yaml
  untested: true
