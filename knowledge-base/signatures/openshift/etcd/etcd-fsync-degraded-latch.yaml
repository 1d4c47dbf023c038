format: 1
id: etcd-fsync-degraded-latch
title: etcd is still Degraded because of slow disks, but its logs no longer show slow disks
class: bug
severity: warning
confidence: possible
product: control-plane
affected: "4.10"
fixed_in: ["4.10.10 inferred", "4.11.0 inferred"]
match:
  # The releases that have the bug spell it "tresholds".
  - object: ClusterOperator.config.openshift.io
    name: etcd
    condition: Degraded=True
    says: etcd disk metrics exceeded known tresholds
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
group_by: cluster
cause: >-
  The disks were slow at some point, and the operator set FSyncControllerDegraded. In the affected releases, the operator cannot
  clear that condition. The etcd logs show no sign of slow disks in the last hour.
workaround:
  text: >-
    Before you ignore the condition, check that the metric etcd_disk_wal_fsync_duration_seconds is back to normal. No workaround
    is known.
  untested: true
refs:
  - BZ-2057644
  - BZ-2059347
  - https://github.com/openshift/cluster-etcd-operator/pull/754
  - https://github.com/openshift/cluster-etcd-operator/pull/755
source:
  wording: openshift/cluster-etcd-operator@6d87d7e378:pkg/operator/metriccontroller/fsync_controller.go
  introduced_by: openshift/cluster-etcd-operator@6d87d7e378
  fixed_by:
    - openshift/cluster-etcd-operator@5b7785247f
    - openshift/cluster-etcd-operator@785f59b518
