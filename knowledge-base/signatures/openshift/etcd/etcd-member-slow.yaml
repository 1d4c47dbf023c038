format: 1
id: etcd-member-slow
title: "{{ log.pod.name }} is slow to apply requests"
summary: An etcd member is slow to apply requests
class: symptom
severity: warning
product: control-plane
match:
  - log:
      - 'regex:apply request took too long\\?", ?\\?"took\\?": ?\\?"(?P<took>[0-9.a-zµ]+)'
      - regex:took too long \((?P<took>[0-9.a-zµ]+)\) to execute
    namespace: openshift-etcd
    measure: took
    count: 30
    within: 1h
group_by: cluster
fresh: 20m
# Healthy members log bursts of slightly slow requests.
info_if: log.minutes < 10 || (log.mean < 500 && log.count < 3000) || log.isFromSettling()
follows: [members]
cause: >-
  In the last hour {{ log.count }} requests were over etcd's limit, in {{ log.minutes }} different minutes. Those took
  {{ int(log.mean) }} ms on average and {{ int(log.max) }} ms at most; faster ones are not logged. One slow member
  suggests its disk, all at once shared storage or load, and large range reads a client.
workaround:
  text: Compare the members, and see which keys the slow requests read.
  commands: oc logs -n openshift-etcd {{ log.pod.name }} -c etcd --since=1h
  untested: true
