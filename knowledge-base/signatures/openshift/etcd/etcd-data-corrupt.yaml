format: 1
id: etcd-data-corrupt
title: etcd has raised its corruption alarm
class: environment
severity: critical
product: control-plane
match:
  - file: etcd_info/alarm_list.json
    where: typeOf(self) == 'map' && self.alarms.exists(a, a.alarm in [2, 'CORRUPT'])
subjects: "[ref('Etcd.operator.openshift.io', '', 'cluster'), etcdPods()]"
blocks_update: true
cause: One member's data is different from the other members' data. etcd rejects requests until the alarm is cleared.
workaround:
  text: >-
    Find the member by its ID in etcd_info/member_list.json in the must-gather. Then follow the procedure for replacing an
    unhealthy etcd member.
  commands: oc exec -n openshift-etcd {{ etcdPods().first().name }} -c etcdctl -- etcdctl alarm list
  untested: true
