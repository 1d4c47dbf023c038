format: 1
cases:
  - name: before the fix
    expect: match
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="error restoring db-0: pods \"db-0\" is forbidden: violates PodSecurity \"restricted:v1.24\": privileged"
    version: 4.14.3
    operators:
      openshift-adp/oadp-operator: 1.2.3
  - name: with the fix
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="error restoring db-0: pods \"db-0\" is forbidden: violates PodSecurity \"restricted:v1.24\": privileged"
    version: 4.14.3
    operators:
      openshift-adp/oadp-operator: 1.3.0
  - name: another error
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="error restoring db-0: pods \"db-0\" is forbidden: exceeded quota"
    version: 4.14.3
    operators:
      openshift-adp/oadp-operator: 1.2.3
