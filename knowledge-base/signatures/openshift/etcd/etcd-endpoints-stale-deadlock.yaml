format: 1
id: etcd-endpoints-stale-deadlock
title: The etcd operator cannot correct its list of endpoints, because every address in it is stale
class: bug
severity: critical
product: control-plane
affected: ">=4.11 <4.23"
fixed_in: ["4.21.23 inferred", "4.22.4 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: etcd
    says: "EtcdEndpointsDegraded: failed to get member list"
    generic: true
  - object: ConfigMap
    namespace: openshift-etcd
    name: etcd-endpoints
  - let:
      listed: entries(configMap.data).map(e, e.value)
      actual: list('Node').filter(n, n.isControlPlane()).map(n, n.status.addresses.map(a, a.address)).flatten()
  - where: size(listed) > 0 && size(actual) > 0 && !listed.exists(a, a in actual)
subjects:
  - configMap
  - self
  - ref('Etcd.operator.openshift.io', '', 'cluster')
show: configMap.data
cause: >-
  The ConfigMap etcd-endpoints lists {{ listed.join(', ') }}. No control plane node has any of these addresses, which can happen
  after the machines are migrated. The operator updates the list by asking etcd for its members, but it looks for etcd only at
  the addresses in the list.
workaround:
  text: >-
    No workaround is known. Find out why the addresses of the nodes changed. With the fix, the operator falls back to the
    addresses of the nodes.
  commands:
    - oc get configmap etcd-endpoints -n openshift-etcd -o yaml
    - oc get nodes -l node-role.kubernetes.io/master -o wide
  untested: true
refs:
  - OCPBUGS-88490
  - OCPBUGS-90542
  - OCPBUGS-90543
  - https://github.com/openshift/cluster-etcd-operator/pull/1631
  - https://github.com/openshift/cluster-etcd-operator/pull/1636
  - https://github.com/openshift/cluster-etcd-operator/pull/1637
source:
  wording: openshift/cluster-etcd-operator@7e439f359b:pkg/operator/etcdendpointscontroller/etcdendpointscontroller.go
  introduced_by: openshift/cluster-etcd-operator@7e439f359b
  fixed_by:
    - openshift/cluster-etcd-operator@c0280776d2
    - openshift/cluster-etcd-operator@c3993e14f3
    - openshift/cluster-etcd-operator@90faa26eef
