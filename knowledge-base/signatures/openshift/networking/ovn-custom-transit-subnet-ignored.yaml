format: 1
id: ovn-custom-transit-subnet-ignored
title: ovnkube-node checks the default transit switch subnet instead of the configured one
class: bug
severity: critical
product: openshift
affected: [">=4.14.39 <4.15", ">=4.15.37 <4.16", ">=4.16.17 <4.18"]
fixed_in: ["4.14.46 inferred", "4.15.43 inferred", "4.16.28 inferred", "4.17.9 inferred", "4.18.1"]
match:
  - log: 'illegal network configuration: <...>transit switch subnet "100.88.0.0/16"'
    namespace: openshift-ovn-kubernetes
    pod: ovnkube-node-*
    generic: true
  - object: Network.operator.openshift.io
    name: cluster
    where: >-
      self.spec.defaultNetwork.ovnKubernetesConfig.ipv4.internalTransitSwitchSubnet.orValue('100.88.0.0/16') !=
      '100.88.0.0/16'
group_by: cluster
cause: >-
  The transit switch subnet was changed from 100.88.0.0/16, but the network operator does not pass the new value to
  ovnkube-node. ovnkube-node still finds an overlap with the default and exits, so the node has no pod network.
workaround:
  text: >-
    Update to a release with the fix. Changing the subnet again does not help, because the value does not reach the pod.
  commands:
    - oc get network.operator.openshift.io cluster -o yaml
  untested: true
fix: 4.14.45 has a partial fix, which does not cover the single-zone phase of an update from 4.13.
refs:
  - OCPBUGS-43740
  - OCPBUGS-44415
  - OCPBUGS-45593
  - OCPBUGS-45890
  - OCPBUGS-47320
  - OCPBUGS-48323
  - https://github.com/openshift/cluster-network-operator/pull/2549
source:
  wording: ovn-kubernetes/ovn-kubernetes@46d35e6ce0:go-controller/pkg/config/utils.go
  introduced_by: ovn-kubernetes/ovn-kubernetes@46d35e6ce0
  fixed_by:
    - openshift/cluster-network-operator@9ce034ff6e
    - openshift/cluster-network-operator@c3e09bc436
    - openshift/cluster-network-operator@07b4bfd42d
    - openshift/cluster-network-operator@fee8c3129c
    - openshift/cluster-network-operator@25e9db2a12
    - openshift/cluster-network-operator@8ad9fcdadc
  unchecked: >-
    The first affected releases are inferred. The overlap check was approved for 4.16 on 2024-10-04, in pull request 2306
    of openshift/ovn-kubernetes. The dates for 4.15 and 4.14 were not found, so the bug may have begun later there.
