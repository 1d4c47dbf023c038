format: 1
cases:
  - name: it is still on the old release
    expect: match
    origin: constructed
    objects:
      - &version {kind: ClusterVersion.config.openshift.io, name: version, status: {desired: {version: 4.16.9}, history: [{version: 4.16.9, state: Partial, startedTime: 20m ago}, {version: 4.16.3, state: Completed}]}}
      - {kind: ClusterOperator.config.openshift.io, name: dns, status: {versions: [{name: operator, version: 4.16.3}]}}
    mentions: dns is at version 4.16.3
  - name: an add-on has its own version
    expect: silent
    origin: constructed
    objects:
      - *version
      - {kind: ClusterOperator.config.openshift.io, name: addon, status: {versions: [{name: operator, version: v1.2.0}]}}
