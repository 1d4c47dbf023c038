format: 1
cases:
  - name: there is no console
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          capabilities:
            knownCapabilities: [Build, Console]
            enabledCapabilities: [Build]
    mentions: "not installed: Console"
  - name: all are on
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          capabilities:
            knownCapabilities: [Build]
            enabledCapabilities: [Build]
