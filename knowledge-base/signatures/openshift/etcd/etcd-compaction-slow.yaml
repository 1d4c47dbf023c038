format: 1
id: etcd-compaction-slow
title: Compaction on {{ log.pod.name }} takes {{ int(log.mean) }} ms on average
summary: Compaction is slow on an etcd member
class: symptom
severity: info
product: control-plane
latent: true
match:
  - log: regex:finished scheduled compaction.*"took":"(?P<took>[0-9.a-zµ]+)
    namespace: openshift-etcd
    measure: took
    count: 3
    within: 3h
    where: self.mean > 800
group_by: cluster
follows: [members]
cause: Even a large cluster should need less than 800 ms. The disk is slow, or objects change very often.
workaround:
  text: Check the disk's latency and the size of the database.
  commands: oc exec -n openshift-etcd {{ log.pod.name }} -c etcdctl -- etcdctl endpoint status -w table
  untested: true
