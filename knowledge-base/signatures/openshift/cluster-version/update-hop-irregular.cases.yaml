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
  - name: back to an earlier release of 5.0
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          history:
          - {version: 5.0.1, state: Completed, startedTime: 9d ago}
          - {version: 5.0.3, state: Completed, startedTime: 90d ago}
    mentions: was a downgrade
  - name: back from 5.0 to 4.22
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          history:
          - {version: 4.22.9, state: Completed, startedTime: 9d ago}
          - {version: 5.0.3, state: Completed, startedTime: 90d ago}
    mentions: was a downgrade
  - name: from 4.21 straight to 5.0
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          history:
          - {version: 5.0.1, state: Completed, startedTime: 9d ago}
          - {version: 4.21.9, state: Completed, startedTime: 90d ago}
    mentions: skipped a minor
  - name: 5.0 is the step after 4.22
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          history:
          - {version: 5.0.1, state: Completed, startedTime: 9d ago}
          - {version: 4.22.9, state: Completed, startedTime: 90d ago}
