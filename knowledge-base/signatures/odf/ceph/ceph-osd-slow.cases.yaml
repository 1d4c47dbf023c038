format: 1
cases:
  - name: Ceph reports slow operations
    expect: match
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_perf_--format_json-pretty: &slow |
        {"osdstats": {"osd_perf_infos": [{"id": 2, "perf_stats": {"commit_latency_ms": 1840}}, {"id": 0, "perf_stats": {"commit_latency_ms": 4}}]}}
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: |
        {"status": "HEALTH_WARN", "checks": {"SLOW_OPS": {"severity": "HEALTH_WARN"}}}
    mentions: osd.2 needs 1840 ms
    omits: CephDaemon osd.0
    confidence: likely
  - name: one slow sample
    expect: silent
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_perf_--format_json-pretty: *slow
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: '{"status": "HEALTH_OK", "checks": {}}'
  - name: the command timed out
    expect: undetermined
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_osd_perf_--format_json-pretty: ""
