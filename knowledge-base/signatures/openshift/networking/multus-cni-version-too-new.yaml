format: 1
id: multus-cni-version-too-new
title: Multus rejects the network plugin because it uses CNI version {{ delegate }}
summary: Multus rejects a third-party network plugin because of its CNI version
class: bug
severity: critical
product: openshift
affected: ">=4.22.3 <4.23"
fixed_in: "4.22.6"
match:
  - log: delegate cni version is <delegate> while top level cni version is 1.1.0
    namespace: openshift-multus
    pod: multus-*
group_by: cluster
cause: >-
  This release raised the CNI version of Multus from 0.3.1 to 1.1.0. Multus then rejects a default network whose configuration
  has a version below 0.4.0, and exits. Cilium's configuration can have such a version. Only pods on the host network can start.
workaround:
  text: >-
    Update to a release with the fix, which goes back to 0.3.1.
  commands:
    - oc get configmap multus-daemon-config -n openshift-multus -o yaml
  untested: true
refs:
  - OCPBUGS-86033
  - https://redhat.atlassian.net/browse/CORENET-7361
  - https://github.com/openshift/cluster-network-operator/pull/3042
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.22.5-MultusCniVersionThirdPartyCniBreak.yaml
source:
  wording: openshift/multus-cni@b4ec7d8239:pkg/server/config/generator.go
  introduced_by: openshift/cluster-network-operator@899d3bc685
  fixed_by: openshift/cluster-network-operator@ae937ccfb3
  unchecked: >-
    The published risk quotes no error, so the wording is that of the version check in Multus.
