format: 1
id: hosted-kubevirt-nodeport-hostname
title: A hosted cluster on KubeVirt is not reconciled, because its NodePort address is a host name
class: bug
severity: critical
product: mce
# The HyperShift operator of 4.14 is in multicluster engine 2.4, that of 4.17 in 2.7, and that of 4.18 in 2.8.
affected: ">=2.4 <2.8"
fixed_in: "2.8.0 inferred"
merged: [{branch: "2.7", ref: OCPBUGS-48439}]
match:
  - object: HostedCluster.hypershift.openshift.io
    says: "failed to reconcile virt launcher policy: could not determine if <address> is an IPv4 or IPv6 address"
cause: >-
  The API allows a host name as the address of a NodePort service, here {{ address }}. The HyperShift operator expects an IP
  address for the NetworkPolicy of the virtual machines, and stops at this error.
workaround:
  text: >-
    Update multicluster engine, or create the hosted cluster with an IP address in nodePort.address. The version of the
    hosted cluster does not matter.
  commands: oc get hostedcluster {{ self.name }} -n {{ self.namespace }} -o jsonpath='{.spec.services}'
  untested: true
fix: The fix was merged on 2025-03-24 into the HyperShift branch that multicluster engine 2.7 uses.
refs:
  - OCPBUGS-46529
  - OCPBUGS-46630
  - OCPBUGS-48439
  - https://github.com/openshift/hypershift/pull/5313
source:
  wording: openshift/hypershift@59e208aee4:hypershift-operator/controllers/hostedcluster/network_policies.go
  introduced_by: openshift/hypershift@ae68459907
  fixed_by:
    - openshift/hypershift@4661fc00bb
    - openshift/hypershift@c595c0cbe3
    - openshift/hypershift@08efaccff2
  unchecked: The first affected release is inferred from the code first being in HyperShift's branch for 4.14.
