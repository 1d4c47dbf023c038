format: 1
cases:
  - name: the object exists
    expect: match
    origin: constructed
    version: '4.12.2'
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator: |
        [2h ago] W0601 10:00:00.2 1 upgradeable.go:190] Unable to get ClusterVersion, err=clusterversion.config.openshift.io "version" not found
        [1m ago] I0601 11:59:00.2 1 cvo.go:601] Finished syncing cluster version
  - name: the object really is absent
    expect: silent
    origin: constructed
    listed: ClusterVersion.config.openshift.io
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator: |
        [2h ago] W0601 10:00:00.2 1 upgradeable.go:190] Unable to get ClusterVersion, err=clusterversion.config.openshift.io "version" not found
        [1m ago] I0601 11:59:00.2 1 cvo.go:601] Finished syncing cluster version
