format: 1
cases:
  - name: locked
    expect: match
    origin: constructed
    logs:
      openshift-storage/rook-ceph-osd-2-6d8f7b9c5-x4k2p/expand-bluefs: |
        [5m ago x4] bluestore(/var/lib/ceph/osd/ceph-2) _lock_fsid failed to lock /var/lib/ceph/osd/ceph-2/fsid (is another ceph-osd still running?)(11) Resource temporarily unavailable
    mentions: OSD 2
  - name: another abort
    expect: silent
    origin: constructed
    logs:
      openshift-storage/rook-ceph-osd-2-6d8f7b9c5-x4k2p/expand-bluefs: |
        [5m ago x4] bluestore(/var/lib/ceph/osd/ceph-2) _read_bdev_label unable to decode label
