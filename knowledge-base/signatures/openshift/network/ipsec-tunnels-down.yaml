format: 1
id: ipsec-tunnels-down
title: "{{ row.groups[1] }} of the {{ row.groups[0] }} IPsec connections of {{ pod.nodeOf().name.orValue(pod.name) }} are active"
summary: IPsec connections between nodes are not active
class: symptom
severity: warning
confidence: likely
product: openshift
match:
  - each: >-
      size(list('DaemonSet.apps', 'openshift-ovn-kubernetes').gatheredOnly().filter(d, d.name.startsWith('ovn-ipsec'))) == 0 ? []
      : fileMatches('network_logs/ipsec/status/*', 'Total IPsec connections: loaded ([0-9]+),(?: routed [0-9]+,)? active ([0-9]+)')
    as: row
    where: int(row.groups[1]) < int(row.groups[0])
  - let:
      pod: ref('Pod', 'openshift-ovn-kubernetes', row.path.extract('([^/]+)\\.log$'))
subjects: pod
group_by: cluster
show: row
# Some connections start only when there is traffic.
info_if: int(row.groups[1]) > 0
follows: peers
cause: Pods on two nodes cannot reach each other while the IPsec connections between those nodes are down.
workaround:
  text: Check that UDP ports 500 and 4500 and the ESP protocol are open between all nodes, and read the log of this pod.
  commands: oc logs -n openshift-ovn-kubernetes {{ pod.name }} -c ovn-ipsec --tail=50
  untested: true
