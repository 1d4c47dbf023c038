format: 1
id: etcd-fsync-degraded-latch
title: etcd is still Degraded for slow disks, though its logs no longer show any
class: bug
severity: warning
confidence: possible
product: control-plane
merged:
  - {branch: main, date: "2022-02-28", ref: BZ-2057644}
  - {branch: "4.10", date: "2022-04-09", ref: BZ-2059347}
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: etcd
        condition: Degraded=True
        says: etcd disk metrics exceeded known thresholds
        generic: true
      # The ClusterOperator repeats this condition, so a bundle without the Etcd object lacks nothing.
      - all:
          - where: present(ref('Etcd.operator.openshift.io', '', 'cluster'))
          - object: Etcd.operator.openshift.io
            name: cluster
            condition: FSyncControllerDegraded=True
            says: etcd disk metrics exceeded known thresholds
            generic: true
  - not:
      - any:
          - log: [slow fdatasync, "wal: sync duration of", failed to send out heartbeat on time]
            namespace: openshift-etcd
            pod: etcd-*
            within: 1h
          # Healthy members log a few of these.
          - log: [apply request took too long, took too long (<_>) to execute]
            namespace: openshift-etcd
            pod: etcd-*
            within: 1h
            count: 20
subjects: [self, "ref('ClusterOperator.config.openshift.io', '', 'etcd')"]
group_by: cluster
during: disk-recheck
grace: 30m
cause: >-
  The disks were slow at some time, and the operator set FSyncControllerDegraded. In these releases it has no working
  way to clear that condition. The etcd logs show no sign of slow disks in the last hour.
workaround:
  text: >-
    No workaround is known. Check in the metrics that etcd_disk_wal_fsync_duration_seconds is back to normal before you
    discount the condition.
  untested: true
refs:
  - BZ-2057644
  - BZ-2059347
  - https://github.com/openshift/cluster-etcd-operator/pull/754
  - https://github.com/openshift/cluster-etcd-operator/pull/755
