format: 1
cases:
  - name: the disks have recovered
    expect: match
    origin: constructed
    version: '4.10.5'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: FSyncController_Error
              message: 'FSyncControllerDegraded: etcd disk metrics exceeded known thresholds: fsync duration value: 3.482000, '
              lastTransitionTime: 2d ago
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        [2d ago] {"level":"warn","msg":"slow fdatasync","took":"3.4s","expected-duration":"1s"}
        [2m ago] {"level":"info","msg":"finished scheduled compaction"}
    also: operator-unavailable-or-degraded
  - name: the disks are still slow
    expect: silent
    origin: constructed
    version: '4.10.5'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: etcd
        status:
          conditions:
            - type: Degraded
              status: 'True'
              reason: FSyncController_Error
              message: 'FSyncControllerDegraded: etcd disk metrics exceeded known thresholds: fsync duration value: 3.482000, '
              lastTransitionTime: 2d ago
    logs:
      openshift-etcd/etcd-master-0/etcd: |
        [30m ago x25] {"level":"warn","msg":"slow fdatasync","took":"3.4s","expected-duration":"1s"}
    also: [etcd-slow-disk, operator-unavailable-or-degraded]
