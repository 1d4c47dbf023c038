format: 1
id: ceph-osd-down
title: >-
  Ceph {{ osd.name }} is down{{ has(host) ? ' on ' + host : '' }}
summary: A Ceph OSD is down
class: symptom
severity: warning
product: odf
match:
  - file: ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty
    where: answerIn(self).nodes.exists(n, n.status == 'down')
  - each: file.nodes.filter(n, n.status == 'down')
    as: osd
  - let:
      host: crushHost(file, osd.name)
subjects: cephDaemon(osd.name)
group_by: "{{ host.orValue(osd.name) }}"
show: osd.status
# Ceph is healthy again when it has copied the data of an OSD that is gone.
info_if: cephOutput('health_detail').status == 'HEALTH_OK'
follows: daemon
cause: >-
  The OSD does not answer. Until Ceph has copied its data to other OSDs, that data has fewer replicas. If more OSDs fail, reads and
  writes can stop.
workaround:
  text: Check the OSD's pod, its node and its disk. Do not remove or wipe an OSD while Ceph reports degraded data.
  commands: oc get pods -n {{ cephNamespace() }} -l ceph-osd-id={{ osd.id }} -o wide
  untested: true
