format: 1
cases:
  - name: on 4.11
    expect: match
    origin: constructed
    logs:
      openshift-storage/ocs-operator-6d8f7b9c5-x4k2p/ocs-operator/previous: "[3m ago] panic: assignment to entry in nil\
        \ map\n\ngoroutine 71 [running]:\ngithub.com/red-hat-storage/ocs-operator/controllers/storagecluster.(*ocsCephBlockPools).ensureCreated(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    objects:
      - kind: CephBlockPool.ceph.rook.io
        name: openshift-storage/pool
    operators:
      openshift-storage/ocs-operator: 4.11.0
  - name: on 4.16
    expect: silent
    origin: constructed
    logs:
      openshift-storage/ocs-operator-6d8f7b9c5-x4k2p/ocs-operator/previous: "[3m ago] panic: assignment to entry in nil\
        \ map\n\ngoroutine 71 [running]:\ngithub.com/red-hat-storage/ocs-operator/controllers/storagecluster.(*ocsCephBlockPools).ensureCreated(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    objects:
      - kind: CephBlockPool.ceph.rook.io
        name: openshift-storage/pool
    operators:
      openshift-storage/ocs-operator: 4.16.1
    also: go-panic-logged
  - name: the pool has labels
    expect: silent
    origin: constructed
    logs:
      openshift-storage/ocs-operator-6d8f7b9c5-x4k2p/ocs-operator/previous: "[3m ago] panic: assignment to entry in nil\
        \ map\n\ngoroutine 71 [running]:\ngithub.com/red-hat-storage/ocs-operator/controllers/storagecluster.(*ocsCephBlockPools).ensureCreated(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    objects:
      - kind: CephBlockPool.ceph.rook.io
        name: openshift-storage/pool
        labels:
          tier: fast
    operators:
      openshift-storage/ocs-operator: 4.11.0
    also: go-panic-logged
