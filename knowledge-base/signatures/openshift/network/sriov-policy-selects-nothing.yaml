format: 1
id: sriov-policy-selects-nothing
title: SR-IOV policy {{ self.name }} applies to no network interface
summary: An SR-IOV policy applies to no network interface
# Policies are often created before their nodes.
class: misconfiguration
severity: info
product: openshift
harmless_alone: true
match:
  - each: list('SriovNetworkNodePolicy.sriovnetwork.openshift.io').gatheredOnly().filter(p, p.spec.numVfs > 0)
    as: policy
  - let:
      states: list('SriovNetworkNodeState.sriovnetwork.openshift.io', policy.namespace).gatheredOnly()
  - where: >-
      size(states) > 0 && !states.exists(s, s.spec.interfaces.exists(i, i.vfGroups.exists(g, g.resourceName == policy.spec.resourceName)))
show: [policy.spec.nodeSelector, policy.spec.nicSelector]
cause: >-
  No node provides the resource {{ policy.spec.resourceName }}, so pods that request it stay Pending.
  {{ size(policy.nodesUnder()) == 0 ? 'Its nodeSelector matches no node.'
  : 'Its nicSelector matches no interface on the selected nodes, or a policy with a higher priority uses those interfaces.' }}
workaround:
  text: Compare its selectors with the labels of the nodes, and with status.interfaces of each SriovNetworkNodeState.
  commands: oc get sriovnetworknodestates -n {{ policy.namespace }} -o yaml
  untested: true
source:
  wording: openshift/sriov-network-operator@44199ad59:api/v1/sriovnetworknodestate_types.go
