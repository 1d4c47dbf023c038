format: 1
id: etcd-endpoint-slow
title: etcd was slow to respond to its health check
class: symptom
severity: info
product: control-plane
latent: true
match:
  - file: etcd_info/endpoint_health.json
  - each: "typeOf(file) == 'list' ? file.filter(e, e.health && has(e.took) && duration(e.took) > duration('200ms')) : []"
subjects: ref('EtcdMember', '', nodeWithAddress(hostOf(item.endpoint)).name.orValue(hostOf(item.endpoint)))
group_by: cluster
cause: >-
  {{ item.endpoint }} took {{ item.took }}. Healthy members take tens of milliseconds. This is only one sample, and it was taken
  while the must-gather was adding load to the cluster.
workaround:
  text: Repeat the check. If it stays slow, check that member's disk, CPU and network.
  commands: oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- etcdctl endpoint health -w table
  untested: true
