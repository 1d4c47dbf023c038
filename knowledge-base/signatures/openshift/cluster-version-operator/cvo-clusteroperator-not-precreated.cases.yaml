format: 1
cases:
  - name: the operator is absent
    expect: match
    origin: constructed
    version: '4.11.5'
    objects: [{kind: ClusterOperator.config.openshift.io, name: dns}]
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator: |
        [20m ago x18] E0601 11:40:00.1 1 task.go:117] error running apply for clusteroperator "cluster-api" (214 of 802): clusteroperator.config.openshift.io "cluster-api" not found
    mentions: cluster-api
  - name: it has appeared since
    expect: silent
    origin: constructed
    version: '4.11.5'
    objects: [{kind: ClusterOperator.config.openshift.io, name: cluster-api}]
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator: |
        [20m ago x18] E0601 11:40:00.1 1 task.go:117] error running apply for clusteroperator "cluster-api" (214 of 802): clusteroperator.config.openshift.io "cluster-api" not found
