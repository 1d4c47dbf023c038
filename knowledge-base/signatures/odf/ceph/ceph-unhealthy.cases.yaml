format: 1
cases:
  - name: an OSD is full
    expect: match
    origin: constructed
    objects:
      - kind: CephCluster.ceph.rook.io
        name: openshift-storage/ceph
        status:
          ceph:
            health: HEALTH_ERR
            details:
              OSD_FULL: {message: 1 full osd(s)}
    severity: critical
    mentions: 1 full osd(s)
  - name: only the command's output was gathered
    expect: match
    origin: constructed
    operators: {openshift-storage/odf-operator: 4.16.3}
    files:
      ceph/must_gather_commands/ceph_health_detail: |
        HEALTH_WARN 1 osds down
        [WRN] OSD_DOWN: 1 osds down
    severity: warning
    mentions: 1 osds down
  - name: it is healthy
    expect: silent
    origin: constructed
    objects:
      - {kind: CephCluster.ceph.rook.io, name: openshift-storage/ceph, status: {ceph: {health: HEALTH_OK}}}
  - name: the other commands show which OSD is down
    expect: match
    origin: constructed
    objects:
      - {kind: CephCluster.ceph.rook.io, name: openshift-storage/ceph, status: {ceph: {health: HEALTH_WARN}}}
    files:
      ceph/must_gather_commands_json_output/ceph_osd_tree_--format_json-pretty: |
        {"nodes": [{"id": 1, "name": "osd.1", "type": "osd", "status": "down"}]}
    root: ceph-osd-down
    also: ceph-osd-down
