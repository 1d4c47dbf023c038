format: 1
cases:
  - name: for a day
    expect: match
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: dns
        status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", lastTransitionTime: 1d ago}]}
    severity: warning
  - name: it has settled
    expect: silent
    origin: constructed
    objects:
      - {kind: ClusterOperator.config.openshift.io, name: dns, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}]}}
