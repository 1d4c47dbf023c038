format: 1
id: etcd-clock-drift
title: The clocks of the control plane nodes disagree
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
  {{ log.pod.name }} has found {{ log.count }} times that a peer's clock is further from its own than etcd tolerates.
workaround:
  text: Check time synchronisation on each control plane node. The peer that all the others complain of is the one that is off.
  commands: oc debug node/{{ log.node.name }} -- chroot /host chronyc tracking
  untested: true
refs: https://github.com/etcd-io/etcd/blob/bce5895a9b94674843f3e0a5f85f3325716bbf64/server/etcdserver/api/rafthttp/probing_status.go
