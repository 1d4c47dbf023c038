format: 1
id: egress-ip-assigned-to-full-node
title: Egress IPs are assigned to {{ node.name }}, which cannot take more addresses
summary: Egress IPs are assigned to a node that cannot take more addresses
class: bug
severity: warning
product: openshift
affected: ">=4.10 <4.21"
fixed_in:
  - 4.16.53 inferred
  - 4.17.45 inferred
  - 4.18.29 inferred
  - 4.19.19 inferred
  - 4.20.3 inferred
  - 4.21.0 inferred
match:
  # OpenShift SDN uses the same objects, but chooses the node with code of its own.
  - where: cluster.networkType != 'OpenShiftSDN'
  - object: CloudPrivateIPConfig.cloud.network.openshift.io
    condition: Assigned=False
    says: PrivateIpAddressLimitExceeded
    generic: true
  - object: Node
    name: "{{ cloudPrivateIPConfig.spec.node }}"
    where: >-
      fromJson(self.annotations['cloud.network.openshift.io/egress-ipconfig']).exists(c, has(c.ifaddr.ipv4) &&
      !has(c.capacity.ipv4))
group_by: "{{ node.name }}"
cause: >-
  The node's network interface has no free IPv4 address. The controller omits a capacity of 0 from the node's egress-ipconfig
  annotation, and OVN-Kubernetes reads a missing capacity as unlimited. So it keeps choosing this node, and AWS rejects the
  addresses.
workaround:
  text: >-
    Update to a release with the fix. Until then, removing the label k8s.ovn.org/egress-assignable from this node should move
    the addresses to other nodes that have the label. This is inferred. Egress IPs that work on this node would move too.
  commands:
    - oc get cloudprivateipconfigs -o yaml
    - oc get nodes -l k8s.ovn.org/egress-assignable
  untested: true
refs:
  - OCPBUGS-60806
  - OCPBUGS-63542
  - OCPBUGS-63753
  - OCPBUGS-64779
  - OCPBUGS-65520
  - OCPBUGS-65567
  - https://github.com/openshift/cloud-network-config-controller/pull/183
source:
  wording: openshift/cloud-network-config-controller@3a1360acf1:pkg/cloudprovider/cloudprovider.go
  introduced_by: openshift/cloud-network-config-controller@3a1360acf1
  fixed_by:
    - openshift/cloud-network-config-controller@8384756845
    - openshift/cloud-network-config-controller@a365cf9c9f
    - openshift/cloud-network-config-controller@fcc6d14593
    - openshift/cloud-network-config-controller@990d4d60f9
    - openshift/cloud-network-config-controller@711de65cf1
    - openshift/cloud-network-config-controller@d24b0f07ce
