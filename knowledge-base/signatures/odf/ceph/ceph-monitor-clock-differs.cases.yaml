format: 1
cases:
  - name: one clock is ahead
    expect: match
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_time-sync-status_--format_json-pretty: |
        {"time_skew_status": {"a": {"skew": 0, "health": "HEALTH_OK"}, "b": {"skew": 1.25, "health": "HEALTH_WARN"}}}
    mentions: [monitor b, 1.25 seconds]
  - name: they agree
    expect: silent
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_time-sync-status_--format_json-pretty: |
        {"time_skew_status": {"a": {"skew": 0, "health": "HEALTH_OK"}, "b": {"skew": -0.00008, "health": "HEALTH_OK"}}}
  - name: the command timed out
    expect: undetermined
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_time-sync-status_--format_json-pretty: ""
