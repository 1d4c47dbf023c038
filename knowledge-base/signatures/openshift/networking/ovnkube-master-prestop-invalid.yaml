format: 1
id: ovnkube-master-prestop-invalid
title: An empty preStop hook prevents ovnkube-master from being updated
class: bug
severity: critical
product: openshift
affected: ['>=4.12.41 <4.13', '>=4.13.16 <4.15']
fixed_in: ['4.12.48', '4.13.30', '4.14.10 inferred', '4.15.0 inferred']
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Degraded=True
    says: '"ovnkube-master" is invalid: <...>lifecycle.preStop: Required value'
cause: >-
  On clusters installed with 4.10 or earlier, a field manager that is no longer used owns part of the hook. When the operator
  removes the hook, that part stays, and the API server rejects the result.
workaround:
  text: >-
    No workaround is known. Change the target of the update to a fixed release. The managedFields show who owns the hook.
  commands:
    - oc get daemonset ovnkube-master -n openshift-ovn-kubernetes -o yaml --show-managed-fields
  untested: true
refs:
  - OCPBUGS-22293
  - OCPBUGS-24039
  - OCPBUGS-24037
  - OCPBUGS-24036
  - SDN-4196
  - https://github.com/okd-project/okd/issues/1775
  - https://github.com/openshift/cincinnati-graph-data/pull/4683
  - https://github.com/openshift/cluster-network-operator/pull/2094
  - https://github.com/openshift/cluster-network-operator/pull/2099
  - https://github.com/openshift/cluster-network-operator/pull/2112
  - https://github.com/openshift/cluster-network-operator/pull/2114
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.13.29-OVNKubeMasterDSPrestop.yaml
source:
  wording: openshift/cluster-network-operator@02159feb9a:pkg/apply/apply.go
  introduced_by:
    - openshift/cluster-network-operator@e748969ee5
    - openshift/cluster-network-operator@961ca3d65c
    - openshift/cluster-network-operator@5195cbf5a2
  fixed_by:
    - openshift/cluster-network-operator@1e4e81c314
    - openshift/cluster-network-operator@02159feb9a
    - openshift/cluster-network-operator@8cf22aa40d
    - openshift/cluster-network-operator@46c0934513
  unchecked: >-
    The published update risk names only 4.12 and 4.13. That early 4.14 releases have the bug is inferred from their
    code.
