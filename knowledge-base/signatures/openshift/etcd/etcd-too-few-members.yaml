format: 1
id: etcd-too-few-members
title: etcd has only {{ size(voters) }} voting members
summary: etcd has too few voting members
class: symptom
severity: warning
product: control-plane
match:
  - where: cluster.topology == 'HighlyAvailable' && !cluster.installing
  - file: etcd_info/member_list.json
    where: typeOf(self) == 'map' && size(self.members) > 0
  - let:
      voters: file.members.filter(m, !m.isLearner)
  - where: size(voters) < 3
subjects: ref('Etcd.operator.openshift.io', '', 'cluster')
show: voters.map(m, m.name)
follows: [members]
risks_update: true
cause: >-
  The members are {{ voters.map(m, m.name).join(', ') }}. With fewer than three members, the cluster stops working if any one of
  them fails.
workaround:
  text: Finish replacing the missing control plane node. Do not reboot the other control plane nodes until then.
  commands: oc get nodes -l node-role.kubernetes.io/master
  untested: true
