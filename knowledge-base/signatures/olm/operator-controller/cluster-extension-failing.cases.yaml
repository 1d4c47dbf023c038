format: 1
cases:
  - name: no bundle fits
    expect: match
    origin: constructed
    objects:
      - kind: ClusterExtension.olm.operatorframework.io
        name: cache
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: 1h ago, message: no bundles found, reason: Retrying}
  - name: Progressing stays true after success
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterExtension.olm.operatorframework.io
        name: cache
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: 1h ago, message: done, reason: Succeeded}
