format: 1
cases:
  - name: a minor release was skipped
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          history:
          - {version: 4.16.3, state: Completed, startedTime: 9d ago}
          - {version: 4.14.9, state: Completed, startedTime: 90d ago}
    mentions: skipped a minor
  - name: only the installation is unverified, as it always is
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          history:
          - {version: 4.15.3, state: Completed, verified: true, startedTime: 9d ago}
          - {version: 4.14.9, state: Completed, verified: false, startedTime: 90d ago}
