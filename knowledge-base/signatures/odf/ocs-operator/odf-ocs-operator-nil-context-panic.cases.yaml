format: 1
cases:
  - name: no StorageCluster
    expect: match
    origin: constructed
    logs:
      openshift-storage/ocs-operator-6d8f7b9c5-x4k2p/ocs-operator/previous: "[3m ago] panic: runtime error: invalid memory\
        \ address or nil pointer dereference\n\ngoroutine 71 [running]:\nsigs.k8s.io/controller-runtime/pkg/cache.(*informerCache).List(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\ngithub.com/red-hat-storage/ocs-operator/controllers/storagecluster.(*StorageClusterReconciler).SetupWithManager.func1(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\nsigs.k8s.io/controller-runtime/pkg/handler.(*enqueueRequestsFromMapFunc).mapAndEnqueue(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    operators:
      openshift-storage/ocs-operator: 4.14.0
  - name: a panic in a reconcile
    expect: silent
    origin: constructed
    logs:
      openshift-storage/ocs-operator-6d8f7b9c5-x4k2p/ocs-operator/previous: "[3m ago] panic: runtime error: invalid memory\
        \ address or nil pointer dereference\n\ngoroutine 71 [running]:\ngithub.com/red-hat-storage/ocs-operator/controllers/storagecluster.(*StorageClusterReconciler).Reconcile(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    operators:
      openshift-storage/ocs-operator: 4.14.0
    also: go-panic-logged
  - name: a StorageCluster existed
    expect: silent
    origin: constructed
    logs:
      openshift-storage/ocs-operator-6d8f7b9c5-x4k2p/ocs-operator/previous: "[3m ago] panic: runtime error: invalid memory\
        \ address or nil pointer dereference\n\ngoroutine 71 [running]:\nsigs.k8s.io/controller-runtime/pkg/cache.(*informerCache).List(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\ngithub.com/red-hat-storage/ocs-operator/controllers/storagecluster.(*StorageClusterReconciler).SetupWithManager.func1(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\nsigs.k8s.io/controller-runtime/pkg/handler.(*enqueueRequestsFromMapFunc).mapAndEnqueue(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    objects:
      - kind: StorageCluster.ocs.openshift.io
        name: openshift-storage/ocs
        metadata:
          creationTimestamp: 90h ago
    operators:
      openshift-storage/ocs-operator: 4.14.0
    also: go-panic-logged
