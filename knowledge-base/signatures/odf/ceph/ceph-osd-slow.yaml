format: 1
id: ceph-osd-slow
title: Ceph {{ name }} needs {{ osd.perf_stats.commit_latency_ms }} ms for a write
summary: A Ceph OSD is slow
class: environment
severity: warning
confidence: likely
product: odf
match:
  - file: ceph/must_gather_commands_json_output/ceph_osd_perf_--format_json-pretty
    where: answerIn(self).osdstats.osd_perf_infos.exists(o, o.perf_stats.commit_latency_ms >= 500)
  - each: file.osdstats.osd_perf_infos.filter(o, o.perf_stats.commit_latency_ms >= 500)
    as: osd
  # The file has only one sample, so Ceph must complain too.
  - where: entries(cephOutput('health_detail').checks).exists(check, check.key.contains('SLOW_OP'))
  - let:
      name: "'osd.' + string(osd.id)"
subjects: cephDaemon(name)
group_by: cluster
show: osd.perf_stats.commit_latency_ms
cause: >-
  Ceph reports slow operations, and this OSD is slow. A write must reach every replica, so one slow disk delays many volumes. Usually
  the disk is failing or overloaded.
workaround:
  text: Check the disk of this OSD for errors, and for an IOPS or throughput limit.
  commands: oc get pods -n {{ cephNamespace() }} -l ceph-osd-id={{ osd.id }} -o wide
  untested: true
