format: 1
id: etcd-members-slow-together
title: Several etcd members were slow in the same minute
class: symptom
severity: info
product: control-plane
latent: true
match:
  # Both clauses capture the minute, so they must agree on it. Only requests of a second or more count.
  - log: &slow 'regex:"ts":"(?P<minute>[0-9-]+T\d\d:\d\d)[^ ]*"msg":"apply request took too long","took":"[0-9.]+s"'
    namespace: openshift-etcd
    count: 5
    within: 1h
    where: "!self.isFromSettling()"
  - log: *slow
    as: other
    namespace: openshift-etcd
    count: 5
    within: 1h
    where: self.pod.name > log.pod.name
subjects: "[log.pod, other.pod]"
group_by: cluster
cause: >-
  At {{ minute }}, {{ has(log.pod) && has(other.pod) ? 'both ' + log.pod.name + ' and ' + other.pod.name : 'two members' }} took
  over a second for several requests. This suggests a shared cause: storage, the network, a burst of load, or a slow leader.
workaround:
  text: Check which member was the leader at that time, and what else was running, such as a backup or a snapshot of the machines.
  commands: oc logs -n openshift-etcd {{ log.pod.name }} -c etcd --since=1h
  untested: true
