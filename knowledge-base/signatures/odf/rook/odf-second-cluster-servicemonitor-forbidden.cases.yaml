format: 1
cases:
  - name: another namespace
    expect: match
    origin: constructed
    logs:
      openshift-storage/rook-ceph-operator-6d8f7b9c5-x4k2p/rook-ceph-operator: |
        [5m ago x4] failed to enable external service monitor: servicemonitors.monitoring.coreos.com "rook-ceph-mgr" is forbidden: User "system:serviceaccount:openshift-storage:rook-ceph-system" cannot get resource "servicemonitors" in API group "monitoring.coreos.com" in the namespace "openshift-storage-extended"
    operators:
      openshift-storage/ocs-operator: 4.15.0
  - name: its own namespace
    expect: silent
    origin: constructed
    logs:
      openshift-storage/rook-ceph-operator-6d8f7b9c5-x4k2p/rook-ceph-operator: |
        [5m ago x4] failed to enable external service monitor: servicemonitors.monitoring.coreos.com "rook-ceph-mgr" is forbidden: User "system:serviceaccount:openshift-storage:rook-ceph-system" cannot get resource "servicemonitors" in API group "monitoring.coreos.com" in the namespace "openshift-storage"
    operators:
      openshift-storage/ocs-operator: 4.15.0
