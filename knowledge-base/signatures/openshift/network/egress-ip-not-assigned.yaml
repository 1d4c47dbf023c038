format: 1
id: egress-ip-not-assigned
title: >-
  EgressIP {{ self.name }} has {{ size(self.status.items) > 0 ? 'addresses that are not assigned' : 'no address that is assigned' }} to a node
summary: An EgressIP is not assigned to a node
class: symptom
severity: warning
product: openshift
match:
  - each: list('EgressIP.k8s.ovn.org').gatheredOnly()
    where: size(self.status.items) < size(self.spec.egressIPs) && !self.isDeleting()
show: [self.spec.egressIPs, self.lastWarning()]
since: "size(self.status.items) == 0 && age(self.metadata.creationTimestamp) < duration('5m') ? self.metadata.creationTimestamp : null"
grace: 5m
# A node takes only one address of each EgressIP, so spare addresses are common.
info_if: size(self.status.items) > 0
follows: egress
cause: >-
  {{ size(self.status.items) > 0 ? 'The pods that it selects use only its other addresses.' : 'The pods that it selects cannot use these source addresses.' }}
  {{ size(egressNodes()) == 0 ? 'No node has the label k8s.ovn.org/egress-assignable.'
  : 'Each address needs a different node that is ready, has the label k8s.ovn.org/egress-assignable, and is in the subnet of the address.' }}
workaround:
  text: Check which nodes have the label, and read the events of the EgressIP.
  commands:
    - oc get nodes -l k8s.ovn.org/egress-assignable -o wide
    - oc get events -n default --field-selector involvedObject.kind=EgressIP
  untested: true
source:
  wording: ovn-kubernetes/ovn-kubernetes@8871cd9ce:go-controller/pkg/clustermanager/egressip_controller.go
