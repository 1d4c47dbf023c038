format: 1
cases:
  - name: a risk applies
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          conditionalUpdates:
          - release: {version: 4.16.9}
            conditions:
            - {type: Recommended, status: 'False', reason: ExampleRisk}
    mentions: 4.16.9
  - name: the risk is for other clusters
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          conditionalUpdates:
          - release: {version: 4.16.9}
            conditions:
            - {type: Recommended, status: 'True'}
