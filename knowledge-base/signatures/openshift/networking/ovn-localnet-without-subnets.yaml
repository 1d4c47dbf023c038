format: 1
id: ovn-localnet-without-subnets
title: ovnkube-control-plane cannot start because the network {{ network }} has no subnets
summary: ovnkube-control-plane cannot start because a localnet network has no subnets
class: bug
severity: critical
product: openshift
affected: "4.17"
fixed_in: ["4.17.7", "4.18.1"]
match:
  - log: 'failed to sync network <network>: <...>no cluster network controller to manage topology'
    namespace: openshift-ovn-kubernetes
    pod: ovnkube-control-plane-*
group_by: cluster
cause: >-
  A localnet network without subnets is common for virtual machines, and needs nothing from the cluster manager. At startup, the
  cluster manager treats that as an error and exits. The update cannot finish, and new workloads can fail.
workaround:
  text: >-
    Update to a release with the fix. The network itself is valid.
  commands:
    - oc get network-attachment-definitions -A
  untested: true
refs:
  - OCPBUGS-43454
  - OCPBUGS-44195
  - SDN-5485
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.17.6-OVNLocalnetWithNoSubnets.yaml
source:
  wording:
    - ovn-kubernetes/ovn-kubernetes@a5ac6a3347:go-controller/pkg/network-attach-def-controller/network_manager.go
    - ovn-kubernetes/ovn-kubernetes@a5ac6a3347:go-controller/pkg/network-attach-def-controller/network_attach_def_controller.go
  introduced_by: ovn-kubernetes/ovn-kubernetes@9baca6621f
  fixed_by: ovn-kubernetes/ovn-kubernetes@a5ac6a3347
