format: 1
id: ovnkube-master-prestop-invalid
title: An empty preStop hook keeps ovnkube-master from being updated
class: bug
severity: critical
product: openshift
fixed_in: [4.12.48, 4.13.30]
merged:
  - {branch: '4.13', date: '2024-01-12', ref: OCPBUGS-22293}
  - {branch: '4.12', date: '2024-01-17', ref: OCPBUGS-24039}
  - {branch: '4.14', date: '2024-01-10', ref: OCPBUGS-24037}
  - {branch: main, date: '2023-12-16', ref: OCPBUGS-24036}
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Degraded=True
    says: '"ovnkube-master" is invalid: <...>lifecycle.preStop: Required value'
cause: >-
  On clusters installed at 4.10 or earlier, a field manager that is no longer used owns part of the hook. When the
  operator drops the hook that part stays, and the API server refuses the result.
workaround:
  text: >-
    No workaround is known. Move the update to a fixed release. The managed fields show who owns the hook.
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
