format: 1
id: ovn-process-busy
title: The OVN container {{ row.groups[1] }} uses a whole CPU
summary: An OVN container uses a whole CPU
# The file has only one sample.
class: symptom
severity: info
product: openshift
latent: true
match:
  - each: >-
      cluster.networkType != 'OVNKubernetes' ? []
      : fileMatches('network_logs/ovn_kubernetes_top_pods', '^([a-z0-9-]+) +(northd|ovn-controller|nbdb|sbdb) +([0-9]+)m')
    as: row
    where: int(row.groups[2]) >= 950
subjects: ref('Pod', 'openshift-ovn-kubernetes', row.groups[0])
group_by: "{{ row.groups[1] }}"
show: row
cause: >-
  It used {{ row.groups[2] }}m in {{ row.groups[0] }}. It does most of its work in one thread. If it stays this busy, new pods wait for their
  network, and changes to Services and NetworkPolicies are applied late.
workaround:
  text: Measure again. If it is still busy, look for many NetworkPolicies, or for pods that are created and deleted very often.
  commands: oc adm top pods -n openshift-ovn-kubernetes --containers
  untested: true
