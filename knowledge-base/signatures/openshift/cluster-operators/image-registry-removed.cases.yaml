format: 1
cases:
  - name: it was never set up
    expect: match
    origin: constructed
    objects:
      - {kind: Config.imageregistry.operator.openshift.io, name: cluster, spec: {managementState: Removed}}
  - name: it runs
    expect: silent
    origin: constructed
    objects:
      - {kind: Config.imageregistry.operator.openshift.io, name: cluster, spec: {managementState: Managed}}
