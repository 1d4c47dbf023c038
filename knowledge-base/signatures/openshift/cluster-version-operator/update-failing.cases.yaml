format: 1
cases:
  - name: it waits for an operator
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {conditions: [{type: Failing, status: "True", lastTransitionTime: 1h ago, message: Cluster operator dns is degraded}]}
      - {kind: ClusterOperator.config.openshift.io, name: dns, status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: 2h ago}]}}
    root: operator-unavailable-or-degraded
  - name: an update that is an hour old
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: 1h ago}]}
