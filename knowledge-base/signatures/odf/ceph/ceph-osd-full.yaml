format: 1
id: ceph-osd-full
title: Ceph {{ osd.name }} is {{ int(osd.utilization) }}% full
summary: A Ceph OSD is full or nearly full
class: environment
severity: warning
product: odf
match:
  - file: ceph/must_gather_commands_json_output/ceph_osd_df_tree_--format_json-pretty
    where: answerIn(self).nodes.exists(n, n.utilization > 0)
  - let:
      limits: cephOutput('osd_dump')
  - each: file.nodes.filter(n, n.type == 'osd' && n.utilization >= limits.nearfull_ratio * 100.0)
    as: osd
subjects: cephDaemon(osd.name)
group_by: cluster
show: [osd.utilization, limits.full_ratio]
critical_if: osd.utilization >= limits.full_ratio * 100.0
cause: >-
  Ceph warns at {{ int(limits.nearfull_ratio * 100.0 + 0.5) }}%. When one OSD reaches {{ int(limits.full_ratio * 100.0 + 0.5) }}%,
  Ceph stops writes to every pool that uses it.
workaround:
  text: Add storage capacity, or delete PersistentVolumeClaims and snapshots that you do not need.
  commands: oc get cephclusters,storageclusters -n {{ cephNamespace() }} -o wide
  untested: true
