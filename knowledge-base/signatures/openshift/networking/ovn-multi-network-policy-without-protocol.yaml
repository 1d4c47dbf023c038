format: 1
id: ovn-multi-network-policy-without-protocol
title: ovnkube-controller crashes on a MultiNetworkPolicy port that has no protocol
class: bug
severity: critical
product: openshift
affected: ">=4.14 <4.19"
fixed_in: ["4.17.31", "4.18.14 inferred", "4.19.0 inferred"]
match:
  - panic: [nil pointer dereference, (*gressPolicy).addPortPolicy]
    namespace: openshift-ovn-kubernetes
    pod: ovnkube-node-*
group_by: cluster
cause: >-
  The API defaults to TCP when a NetworkPolicy port has no protocol, but does not do so for a MultiNetworkPolicy.
  ovnkube-controller reads the missing field and panics, and does so again after each restart.
workaround:
  text: >-
    Find the MultiNetworkPolicy with a port that has no protocol, and add protocol: TCP to it. The fix uses the same default.
  commands:
    - oc get multi-networkpolicies.k8s.cni.cncf.io -A -o yaml
  untested: true
fix: >-
  Earlier 4.18 releases and older streams may have the fix too, but this is not confirmed.
refs:
  - OCPBUGS-49393
  - OCPBUGS-52480
  - https://github.com/ovn-kubernetes/ovn-kubernetes/pull/5004
  - https://github.com/openshift/ovn-kubernetes/pull/2478
  - https://github.com/openshift/ovn-kubernetes/pull/2555
source:
  wording: ovn-kubernetes/ovn-kubernetes@66c768f0bb:go-controller/pkg/ovn/gress_policy.go
  introduced_by: ovn-kubernetes/ovn-kubernetes@c973d615cb
  fixed_by: ovn-kubernetes/ovn-kubernetes@66c768f0bb
  unchecked: >-
    Only the upstream history was read, so backports to 4.16 and older are not known, and the first affected stream is
    inferred from a date. 4.18.14 took over the code of 4.19 in May 2025, three months after the fix.
