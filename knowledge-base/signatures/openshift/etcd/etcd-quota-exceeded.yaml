format: 1
id: etcd-quota-exceeded
title: The etcd database is full
class: environment
severity: critical
product: control-plane
match:
  - any:
      - file: etcd_info/alarm_list.json
        where: typeOf(self) == 'map' && self.alarms.exists(a, a.alarm in [1, 'NOSPACE'])
      - object: ClusterOperator.config.openshift.io
        says: &full "mvcc: database space exceeded"
      - log: *full
        namespace: openshift-*
      - log: regex:alarm raised.*NOSPACE
        namespace: openshift-etcd
subjects: >-
  [ref('Etcd.operator.openshift.io', '', 'cluster'), [ref('ClusterOperator.config.openshift.io', '', 'etcd')].filter(o,
  present(o)), clusterOperator, etcdPods()]
group_by: cluster
fresh: 30m
blocks_update: true
cause: The database has reached its quota. etcd rejects writes until space is freed and the alarm is cleared.
workaround:
  text: >-
    Delete unneeded objects if you can. In the must-gather, etcd_info/object_count.json shows which kinds have the most objects.
    Defragment the members one at a time, with the leader last. Then disarm the alarm.
  commands:
    - oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- etcdctl endpoint status -w table
    - >-
      oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl
      --endpoints=https://localhost:2379 snapshot save /var/lib/etcd/before-defrag.db'
    - >-
      oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- sh -c 'unset ETCDCTL_ENDPOINTS; etcdctl
      --command-timeout=30s --endpoints=https://localhost:2379 defrag'
    - oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- etcdctl alarm disarm
  risk: >-
    A member does not respond while it is being defragmented, so never defragment two at the same time. The snapshot is as large
    as the database and contains every Secret. Check that the node's disk has enough space, and delete the snapshot afterwards.
  untested: true
refs: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
