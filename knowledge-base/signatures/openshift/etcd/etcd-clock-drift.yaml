format: 1
id: etcd-clock-drift
title: The clocks of the control plane nodes are not in sync
class: environment
severity: warning
product: control-plane
match:
  - log: prober found high clock drift
    namespace: openshift-etcd
    count: 3
group_by: cluster
fresh: 30m
cause: >-
  {{ log.pod.name.orValue('etcd') }} reported{{ has(log.count) ? ' ' + string(log.count) + ' times' : '' }} that the clock
  difference with a peer is larger than etcd allows.
workaround:
  text: Check time synchronization on each control plane node. The peer that all the other members report has the wrong time.
  commands: oc debug node/{{ log.node.name }} -- chroot /host chronyc tracking
  untested: true
refs: https://github.com/etcd-io/etcd/blob/bce5895a9b94674843f3e0a5f85f3325716bbf64/server/etcdserver/api/rafthttp/probing_status.go
