format: 1
id: node-not-ready
title: "{{ condition.status == 'Unknown' ? 'Nodes have stopped reporting their status' : 'Nodes are not ready' }}"
summary: Nodes are not ready, or have stopped reporting their status
class: symptom
severity: warning
product: kubernetes
match:
  - object: Node
    condition: [Ready=Unknown, Ready=False]
group_by: "{{ condition.status }}"
during: [reboot, join, removal, install]
# A large cluster carries on without a worker. What it did take down raises it.
critical_if: >-
  node.isControlPlane() || cel.bind(nodes, list('Node').gatheredOnly(), size(nodes.filter(n, n.isLost())) * 10 >= size(nodes))
show: condition
# A pool counts it as unavailable, and by default updates one node at a time.
blocks_update: true
follows: [machine, pod-network, mentions]
cause: >-
  {{ condition.status == 'Unknown' ? 'The control plane no longer receives status updates from the kubelet. The machine is down
  or disconnected, the kubelet has stopped, or its certificate has expired.' : 'The kubelet is running, but reports that the
  node cannot run pods.' }}{{ node.isBeingRemoved() ? ' Node ' + node.name + ' is marked for removal, but the removal has not
  finished.' : '' }}{{ node.awaitsConfig() ? ' Node ' + node.name + ' went down while it was applying the configuration ' +
  node.configNote('desiredConfig') + ', so that configuration or its operating system may be the cause.' : '' }}
workaround:
  text: >-
    Check that the machine is running and can reach the API server. Then read the kubelet's journal on the node. Also check for
    pending certificate signing requests (CSRs).
  commands:
    - oc get csr
    - oc describe node {{ node.name }}
