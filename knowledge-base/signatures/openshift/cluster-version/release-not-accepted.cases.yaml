format: 1
cases:
  - name: the image cannot be fetched
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        spec:
          desiredUpdate: {version: 4.16.9}
        status:
          conditions:
          - {type: ReleaseAccepted, status: 'False', lastTransitionTime: 1h ago, message: Retrieving payload failed}
    mentions: [4.16.9, Retrieving payload failed]
  - name: it was loaded
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          conditions:
          - {type: ReleaseAccepted, status: 'True', lastTransitionTime: 1h ago}
