format: 1
id: etcd-requests-time-out
title: Requests to {{ log.pod.name }} time out
summary: Requests to an etcd member time out
class: symptom
severity: warning
product: control-plane
match:
  - log:
      - waiting for ReadIndex response took too long
      - timed out waiting for read index response
      - "etcdserver: request timed out"
      - since sending buffer is full
    namespace: openshift-etcd
    container: etcd
    count: 20
    within: 30m
group_by: cluster
fresh: 15m
info_if: log.minutes < 10 || log.isFromSettling()
follows: [members]
cause: >-
  The member logged {{ has(log.count) ? string(log.count) + ' timeouts or dropped messages in half an hour' : 'timeouts or
  dropped messages' }}. The leader or a peer is slow, down or hard to reach.
workaround:
  text: Check each member's health, then the disks and the network between the control plane nodes.
  commands: oc exec -n openshift-etcd {{ log.pod.name }} -c etcdctl -- etcdctl endpoint health -w table
  untested: true
