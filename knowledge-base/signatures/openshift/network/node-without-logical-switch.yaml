format: 1
id: node-without-logical-switch
title: OVN has no logical switch for node {{ host }}
summary: OVN has no logical switch for a node
class: symptom
severity: warning
product: openshift
match:
  - where: cluster.networkType == 'OVNKubernetes'
  - log:
      - timed out waiting for logical switch in logical switch cache "<host>" subnet
      - timed out waiting for logical switch "<host>" subnet
    namespace: openshift-ovn-kubernetes
    count: 5
    within: 15m
  # Pods of a deleted node fail in the same way, and a new node's switch takes a moment.
  - object: Node
    name: "{{ host }}"
    where: "!self.isLost() && age(self.metadata.creationTimestamp) > duration('15m')"
subjects: node
group_by: "{{ host }}"
follows: [network-agent]
cause: OVN-Kubernetes keeps waiting for the node's switch, and cannot set up the network for new pods on the node without it.
workaround:
  text: Check that the node has a k8s.ovn.org/node-subnets annotation. Search the same log for the reason why adding the node failed.
  commands:
    - oc describe node {{ host }}
    - oc logs -n openshift-ovn-kubernetes {{ log.pod.name }} -c {{ log.container }}
  untested: true
