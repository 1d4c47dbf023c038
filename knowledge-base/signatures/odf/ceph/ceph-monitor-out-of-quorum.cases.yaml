format: 1
cases:
  - name: its pod crashes
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-storage/rook-ceph-mon-c-5d8f7b9c6d-x2x7k
        status:
          phase: Running
          containerStatuses: [{name: mon, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}}]
    files:
      ceph/must_gather_commands_json_output/ceph_quorum_status_--format_json-pretty: |
        {"quorum_names": ["a", "b"], "monmap": {"mons": [{"name": "a"}, {"name": "b"}, {"name": "c"}]}}
    mentions: [monitor c, 2 of 3]
    root: pod-crash-looping
    also: pod-crash-looping
  - name: all are in the quorum
    expect: silent
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_quorum_status_--format_json-pretty: |
        {"quorum_names": ["a", "b", "c"], "monmap": {"mons": [{"name": "a"}, {"name": "b"}, {"name": "c"}]}}
  - name: the command timed out
    expect: undetermined
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_quorum_status_--format_json-pretty: ""
