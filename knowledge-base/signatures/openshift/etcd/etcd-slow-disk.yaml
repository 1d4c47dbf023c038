format: 1
id: etcd-slow-disk
title: The storage under etcd is too slow
class: environment
severity: warning
product: control-plane
match:
  - any:
      - log: slow fdatasync
        namespace: openshift-etcd
        count: 3
        within: 3h
      - log: leader is overloaded likely from slow disk
        namespace: openshift-etcd
        count: 10
        within: 3h
  - log: apply request took too long
    as: slowRequests
    namespace: openshift-etcd
    pod: "{{ log.pod.name }}"
    optional: true
  - event: Detected leader change increase of
    reason: EtcdLeaderChangeMetrics
    optional: true
group_by: cluster
fresh: 1h
info_if: log.last <= cluster.installedAt || (isSettling() && log.count < 20)
risks_update: true
cause: >-
  {{ log.pod.name.orValue('etcd') }} logged {{ has(log.count) ? string(log.count) + ' slow writes or late heartbeats in the last
  three hours' : 'slow writes or late heartbeats' }}. These cause leader elections, and API timeouts across the cluster. If one
  member is slow, suspect its disk. If several are slow at the same time, suspect shared storage.
workaround:
  text: >-
    Give the control plane faster or dedicated disks. To confirm, check whether the 99th percentile of
    etcd_disk_wal_fsync_duration_seconds is above 10 ms.
  commands: oc logs -n openshift-etcd {{ log.pod.name }} -c etcd --since=1h
  untested: true
refs: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
