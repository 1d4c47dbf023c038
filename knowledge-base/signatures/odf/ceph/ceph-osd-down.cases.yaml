format: 1
cases:
  - name: its node is lost
    expect: match
    origin: constructed
    objects:
      - {kind: CephCluster.ceph.rook.io, name: openshift-storage/ceph, status: {ceph: {health: HEALTH_WARN}}}
      - {kind: Node, name: store.example.com, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2h ago}]}}
    files:
      ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty: &down |
        {"nodes": [
          {"id": -3, "name": "store-example-com", "type": "host", "children": [1, 0]},
          {"id": 0, "name": "osd.0", "type": "osd", "status": "up", "reweight": 1},
          {"id": 1, "name": "osd.1", "type": "osd", "status": "down", "reweight": 1}
        ], "stray": []}
    mentions: osd.1 is down on store-example-com
    omits: CephDaemon osd.0
    severity: warning
    root: node-not-ready
    also: [node-not-ready, ceph-unhealthy]
  - name: Ceph has recovered without it
    expect: match
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty: *down
      ceph/must_gather_commands_json_output/ceph_health_detail_--format_json-pretty: '{"status": "HEALTH_OK", "checks": {}}'
    severity: info
  - name: all are up
    expect: silent
    origin: constructed
    files:
      ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty: |
        {"nodes": [{"id": 0, "name": "osd.0", "type": "osd", "status": "up"}]}
  - name: the command timed out
    expect: undetermined
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty: ""
