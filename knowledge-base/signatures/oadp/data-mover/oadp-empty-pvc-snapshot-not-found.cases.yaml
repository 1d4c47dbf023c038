format: 1
cases:
  - name: no id
    expect: match
    origin: constructed
    objects:
      - kind: DataDownload.velero.io
        name: openshift-adp/restore-1-x4k2p
        status:
          phase: Failed
          message: 'data path restore failed: Failed to run kopia restore: Unable to load snapshot : snapshot not found'
    operators:
      openshift-adp/oadp-operator: 1.4.0
  - name: a real snapshot is missing
    expect: silent
    origin: constructed
    objects:
      - kind: DataDownload.velero.io
        name: openshift-adp/restore-1-x4k2p
        status:
          phase: Failed
          message: >-
            data path restore failed: Failed to run kopia restore: Unable to load snapshot 9f2c41d7: snapshot not found
    operators:
      openshift-adp/oadp-operator: 1.4.0
    also: custom-resource-failing
