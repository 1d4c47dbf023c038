format: 1
id: node-without-ovn
title: "Node {{ self.name }} has no {{ lacksSubnet ? 'OVN subnet' : 'ovnkube-node pod' }}"
summary: A node has no OVN subnet, or no ovnkube-node pod
class: symptom
severity: warning
product: openshift
match:
  - where: cluster.networkType == 'OVNKubernetes'
  - object: Node
    where: >-
      !self.isLost() && self.labels['kubernetes.io/os'] == 'linux'
  - let:
      lacksSubnet: >-
        !has(self.annotations['k8s.ovn.org/node-subnets']) && list('Node').gatheredOnly().exists(n,
        has(n.annotations['k8s.ovn.org/node-subnets']))
      agents: ref('DaemonSet.apps', 'openshift-ovn-kubernetes', 'ovnkube-node')
  - where: >-
      lacksSubnet || (agents.status.currentNumberScheduled < agents.status.desiredNumberScheduled && !listWhere('Pod',
      'spec.nodeName', self.name).gatheredOnly().exists(p, p.name.startsWith('ovnkube-node-')) &&
      size(agents.owned('Pod').gatheredOnly()) > 0)
group_by: "{{ lacksSubnet }}"
during: [join, install]
follows: [network-agent]
cause: >-
  The network cannot be set up for pods on this node.{{ lacksSubnet ? ' The cluster network may have no subnet left, or the OVN
  control plane is down.' : '' }}
workaround:
  text: Check the OVN-Kubernetes pods, and the events of the node.
  commands:
    - oc get daemonsets,pods -n openshift-ovn-kubernetes -o wide
    - oc describe node {{ self.name }}
  untested: true
