format: 1
cases:
  - name: it is full
    expect: match
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_dump_--format_json-pretty: &limits |
        {"full_ratio": 0.85000002384185791, "backfillfull_ratio": 0.80000001192092896, "nearfull_ratio": 0.75}
      ceph/must_gather_commands_json_output/ceph_osd_df_tree_--format_json-pretty: |
        {"nodes": [{"id": -1, "name": "default", "type": "root", "utilization": 85.1}, {"id": 0, "name": "osd.0", "type": "osd", "utilization": 85.1}]}
    severity: critical
    mentions: [osd.0 is 85% full, reaches 85%]
    omits: CephDaemon default
  - name: it is nearly full
    expect: match
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_dump_--format_json-pretty: *limits
      ceph/must_gather_commands_json_output/ceph_osd_df_tree_--format_json-pretty: |
        {"nodes": [{"id": 0, "name": "osd.0", "type": "osd", "utilization": 77}]}
    severity: warning
  - name: it is below the limit of this cluster
    expect: silent
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_dump_--format_json-pretty: '{"full_ratio": 0.95, "nearfull_ratio": 0.85}'
      ceph/must_gather_commands_json_output/ceph_osd_df_tree_--format_json-pretty: |
        {"nodes": [{"id": 0, "name": "osd.0", "type": "osd", "utilization": 77.2}]}
  - name: the command timed out
    expect: undetermined
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_osd_df_tree_--format_json-pretty: ""
      ceph/must_gather_commands_json_output/ceph_osd_dump_--format_json-pretty: *limits
