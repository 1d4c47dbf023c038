format: 1
id: etcd-removed-member-returns
title: etcd lists {{ item.name }}, which is not a node, after the update to etcd 3.6
summary: etcd lists a member that is not a node after the update to etcd 3.6
class: bug
severity: warning
# A member that somebody forgot to remove when replacing a node looks the same.
confidence: possible
product: control-plane
# The path of the update decides. A later 4.21 release does not remove a member that has come back.
affected: "4.21"
match:
  - let:
      before: cluster.history.find(h, inRange(h.version, '<4.21')).version
  - where: has(before) && inRange(before, '>=4.20.0 <4.20.15')
  - file: etcd_info/member_list.json
  - each: "typeOf(file) == 'map' ? file.members : []"
    where: has(self.name) && !list('Node').exists(n, n.name == self.name)
subjects: ref('EtcdMember', '', item.name)
show: file.members.map(m, m.name)
cause: >-
  etcd 3.5 keeps its members in two stores, and on old clusters one of them can still contain members that were removed long
  ago. etcd 3.6 uses that store, so these members come back. etcd 3.5.26, in OpenShift 4.20.15, cleans up that store, but this
  cluster was updated to 4.21 from {{ before }}.
workaround:
  text: >-
    Find out whether {{ item.name }} was removed from etcd before the update. If so, it has to be removed again. Take a
    backup first.
  commands:
    - oc get nodes -l node-role.kubernetes.io/master -o wide
  untested: true
fix: Update to 4.20.15 or later before 4.21. Updates from earlier 4.20 releases to 4.21.9 or later are not offered.
refs:
  - OCPBUGS-81124
  - OCPBUGS-70151
  - CNTRLPLANE-3074
  - https://github.com/etcd-io/etcd/issues/20967
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.21.8-EtcdStorageVersion3Migration.yaml
source:
  wording: openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.21.8-EtcdStorageVersion3Migration.yaml
  introduced_by: openshift/etcd@806f690e1f
  fixed_by:
    - etcd-io/etcd@47f9b5aa64
    - openshift/etcd@05bca97760
  unchecked: The member list of a cluster with this bug was not seen, so its state is inferred from the published risk.
