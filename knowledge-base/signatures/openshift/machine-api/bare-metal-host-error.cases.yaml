format: 1
cases:
  - name: the BMC does not answer
    expect: match
    origin: constructed
    objects:
      - kind: BareMetalHost.metal3.io
        name: openshift-machine-api/rack1-07
        status: {operationalStatus: error, errorType: registration error, errorMessage: Failed to get power state}
    mentions: Failed to get power state
  - name: it is detached on purpose
    expect: silent
    origin: constructed
    objects:
      - {kind: BareMetalHost.metal3.io, name: openshift-machine-api/rack1-07, status: {operationalStatus: detached}}
