format: 1
id: ceph-monitor-out-of-quorum
title: Ceph monitor {{ monitor.name }} is not in the quorum
summary: A Ceph monitor is not in the quorum
class: symptom
severity: warning
product: odf
match:
  - file: ceph/must_gather_commands_json_output/ceph_quorum_status_--format_json-pretty
    where: size(answerIn(self).quorum_names) > 0
  - each: file.monmap.mons.filter(m, !(m.name in file.quorum_names))
    as: monitor
subjects: cephDaemon('mon.' + monitor.name)
show: [monitor.name, file.quorum_names]
follows: daemon
cause: >-
  {{ size(file.quorum_names) }} of {{ size(file.monmap.mons) }} monitors are in the quorum. Ceph stops working if half of them or more
  are missing.
workaround:
  text: Check the monitor's pod, its node and its volume. Do not restart the other monitors until it is back.
  commands: oc get pods -n {{ cephNamespace() }} -l app=rook-ceph-mon -o wide
  untested: true
