format: 1
id: controller-cannot-hold-lease
title: "{{ log.pod.name }} cannot read or renew its lease"
summary: A controller cannot read or renew its lease
class: symptom
severity: warning
product: control-plane
match:
  - log: [error retrieving resource lock, failed to renew lease]
    namespace: [openshift-kube-controller-manager, openshift-kube-scheduler]
    container: [kube-controller-manager, kube-scheduler]
    count: 20
    within: 30m
group_by: cluster
fresh: 10m
info_if: log.minutes < 10 || log.isFromSettling()
follows: [node, members, mentions]
cause: The controller cannot reach the API server in time. While no instance holds the lease, nothing is scheduled or reconciled.
workaround:
  text: Check the load balancer of the internal API address, the API servers and etcd.
  commands:
    - oc get leases -n {{ log.namespace }}
    - oc get clusteroperators kube-apiserver etcd
  untested: true
