format: 1
cases:
  - name: a long name
    expect: match
    origin: constructed
    objects:
      - kind: DataProtectionApplication.oadp.openshift.io
        name: backup-and-restore-for-production-frankfurt/dpa
        status:
          conditions:
            - type: Reconciled
              status: 'False'
              reason: Error
              message: 'Secret "cloud-credentials" is invalid: metadata.labels: name part must be no more than 63 characters'
              lastTransitionTime: 50m ago
    operators:
      openshift-adp/oadp-operator: 1.4.0
  - name: a short name
    expect: silent
    origin: constructed
    objects:
      - kind: DataProtectionApplication.oadp.openshift.io
        name: openshift-adp/dpa
        status:
          conditions:
            - type: Reconciled
              status: 'False'
              reason: Error
              message: 'Secret "cloud-credentials" is invalid: metadata.labels: name part must be no more than 63 characters'
              lastTransitionTime: 50m ago
    operators:
      openshift-adp/oadp-operator: 1.4.0
    also: custom-resource-failing
