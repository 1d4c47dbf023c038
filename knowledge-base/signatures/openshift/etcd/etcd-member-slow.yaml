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
  {{ has(log.count) ? 'In the last hour, ' + string(log.count) + ' requests' : 'Requests' }} took longer than etcd's warning
  threshold{{ has(log.count) ? ', in ' + string(log.minutes) + ' different minutes. Those took ' + string(int(log.mean)) + ' ms
  on average and ' + string(int(log.max)) + ' ms at most' : '' }}. Faster requests are not logged. If one member is slow,
  suspect its disk. If all are slow at the same time, suspect shared storage or load. If the slow requests are large range
  reads, suspect a client.
workaround:
  text: Compare the members, and check which keys the slow requests read.
  commands: oc logs -n openshift-etcd {{ log.pod.name }} -c etcd --since=1h
  untested: true
