format: 1
cases:
  - name: the operator has no token
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.9.0-rc.1}
          history:
            - {version: 4.9.0-rc.1, state: Partial, startedTime: 3h ago}
            - {version: '4.8.12', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator/previous: |
        F0601 11:58:00.41 1 start.go:24] error: error creating clients: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
  - name: another program has no token
    expect: silent
    origin: constructed
    version: '4.9.0'
    logs:
      shop/sync-0/sync: |
        F0601 11:58:00.41 1 start.go:24] error: error creating clients: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
  - name: the line alone, pasted
    expect: silent
    origin: constructed
    text: |
      F0601 11:58:00.41 1 start.go:24] error: error creating clients: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
