format: 1
id: etcd-member-unhealthy
title: etcd member {{ member }} is unhealthy
summary: An etcd member is unhealthy
class: environment
severity: warning
product: control-plane
match:
  - any:
      - all:
          - object: ClusterOperator.config.openshift.io
            name: etcd
            says: members are available, <_> is unhealthy
          - each: message.extractAll('(\\S+) is unhealthy').distinct()
            as: member
      - all:
          - file: etcd_info/endpoint_health.json
          # Some releases list unixs:// endpoints, which never answer. A member that reports an alarm is up.
          - each: >-
              typeOf(file) == 'list' ? file.filter(e, e.health == false && e.endpoint.startsWith('https://') &&
              !e.error.contains('Active Alarm')) : []
          - let:
              member: nodeWithAddress(hostOf(item.endpoint)).name.orValue(hostOf(item.endpoint))
  - let:
      operator: ref('ClusterOperator.config.openshift.io', '', 'etcd')
      pod: etcdPodOn(member)
# A pod that is in trouble itself has a finding of its own, which is the deeper one.
subjects: >-
  [ref('EtcdMember', '', member), present(operator) ? operator : null, !present(pod) || pod.isTrue('Ready') ? pod :
  null]
group_by: cluster
since: "operator.isTrue('Degraded') ? operator.conditionOf('Degraded').lastTransitionTime : null"
critical_if: operator.isFalse('Available')
# Each member is away for some minutes in a rollout or a reboot.
info_if: >-
  !operator.isTrue('Degraded') && !operator.isFalse('Available') && (has(cluster.updatingTo) ||
  operator.isTrue('Progressing') || ref('Node', '', member).awaitsConfig())
follows: [members]
blocks_update: true
cause: >-
  Its machine is off, its node is not ready, or its etcd pod keeps stopping. A three-member etcd cluster stops working if it
  loses one more member.
workaround:
  text: >-
    Check the node and the etcd pod to find out which case applies. If the member cannot be restored, back up etcd and follow
    the documented replacement procedure for that case.
  commands:
    - oc get node {{ member }}
    - oc get pods -n openshift-etcd -l app=etcd -o wide
refs:
  - https://docs.okd.io/4.7/backup_and_restore/control_plane_backup_and_restore/replacing-unhealthy-etcd-member.html
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
