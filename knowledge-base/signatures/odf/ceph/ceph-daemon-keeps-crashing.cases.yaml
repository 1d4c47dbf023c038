format: 1
cases:
  - name: it still crashes
    expect: match
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: &crashes |
        [{"crash_id": "a", "entity_name": "osd.1", "timestamp": "2025-06-01T07:00:00.759502Z"},
         {"crash_id": "b", "entity_name": "osd.1", "timestamp": "2025-06-01T08:00:00.759502Z"},
         {"crash_id": "c", "entity_name": "osd.1", "timestamp": "2025-06-01T11:40:00.759502Z", "assert_condition": "r == 0"}]
    severity: warning
    mentions: [osd.1 crashed 3 times, r == 0]
  - name: its pod crashes
    expect: match
    origin: constructed
    objects:
      - {kind: Deployment.apps, name: openshift-storage/rook-ceph-osd-1, spec: {selector: {matchLabels: {osd: "1"}}}}
      - kind: Pod
        name: openshift-storage/rook-ceph-osd-1-5d8f7b9c6d-x2x7k
        labels: {osd: "1"}
        status:
          phase: Running
          containerStatuses: [{name: osd, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}}]
    files:
      ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: *crashes
    root: pod-crash-looping
    also: pod-crash-looping
  - name: it has stopped
    expect: match
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: |
        [{"crash_id": "a", "entity_name": "mgr.a", "timestamp": "2025-06-01T01:00:00.759502Z"},
         {"crash_id": "b", "entity_name": "mgr.a", "timestamp": "2025-06-01T02:00:00.759502Z"},
         {"crash_id": "c", "entity_name": "mgr.a", "timestamp": "2025-06-01T03:00:00.759502Z"}]
    severity: info
  - name: the other crashes are old or archived
    expect: silent
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: |
        [{"crash_id": "a", "entity_name": "mgr.a", "timestamp": "2025-05-01T01:00:00.759502Z"},
         {"crash_id": "b", "entity_name": "mgr.a", "timestamp": "2025-06-01T02:00:00.759502Z", "archived": "2025-06-01 02:30:00.196451"},
         {"crash_id": "c", "entity_name": "mgr.a", "timestamp": "2025-06-01T03:00:00.759502Z"},
         {"crash_id": "d", "entity_name": "mgr.a", "timestamp": "2025-06-01T11:00:00.759502Z"}]
  - name: the command timed out
    expect: undetermined
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_crash_ls_--format_json-pretty: ""
