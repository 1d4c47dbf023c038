format: 1
id: ceph-monitor-clock-differs
title: The clock of Ceph monitor {{ monitor.key }} differs from the leader's clock
summary: The clock of a Ceph monitor is wrong
class: environment
severity: warning
product: odf
match:
  - file: ceph/must_gather_commands_json_output/ceph_time-sync-status_--format_json-pretty
    where: entries(answerIn(self).time_skew_status).exists(e, e.value.health != 'HEALTH_OK')
  - each: entries(file.time_skew_status).filter(e, e.value.health in ['HEALTH_WARN', 'HEALTH_ERR'])
    as: monitor
subjects: cephDaemon('mon.' + monitor.key)
group_by: cluster
show: monitor.value.skew
cause: The difference is {{ monitor.value.skew }} seconds. Monitors need the same time, or they can lose the quorum.
workaround:
  text: Check that chronyd can reach its NTP servers on the nodes of all monitors. The leader's clock can be the wrong one.
  commands: oc get pods -n {{ cephNamespace() }} -l app=rook-ceph-mon -o wide
  untested: true
