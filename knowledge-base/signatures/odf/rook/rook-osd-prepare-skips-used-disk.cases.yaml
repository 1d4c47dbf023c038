format: 1
cases:
  - name: no OSD was made
    expect: match
    origin: constructed
    logs:
      openshift-storage/rook-ceph-osd-prepare-set1-0-x4k2p/provision: |
        [5m ago x1] I | cephosd: skipping device "sdb" because it contains a filesystem "xfs"
    listed:
      - Deployment.apps/openshift-storage
    objects:
      - kind: StorageCluster.ocs.openshift.io
        name: openshift-storage/ocs
        spec:
          storageDeviceSets:
            - count: 1
              replica: 1
  - name: every OSD is there
    expect: silent
    origin: constructed
    logs:
      openshift-storage/rook-ceph-osd-prepare-set1-0-x4k2p/provision: |
        [5m ago x1] I | cephosd: skipping device "sdb" because it contains a filesystem "xfs"
    objects:
      - kind: StorageCluster.ocs.openshift.io
        name: openshift-storage/ocs
        spec:
          storageDeviceSets:
            - count: 1
              replica: 1
      - kind: Deployment.apps
        name: openshift-storage/rook-ceph-osd-0
