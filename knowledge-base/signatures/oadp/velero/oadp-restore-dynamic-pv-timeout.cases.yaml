format: 1
cases:
  - name: before the fix
    expect: match
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="fail to patch dynamic PV, err: context deadline exceeded, PVC: data"
    operators:
      openshift-adp/oadp-operator: 1.4.0
  - name: with the fix
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="fail to patch dynamic PV, err: context deadline exceeded, PVC: data"
    operators:
      openshift-adp/oadp-operator: 1.4.1
  - name: another error
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="fail to patch dynamic PV, err: forbidden"
    operators:
      openshift-adp/oadp-operator: 1.4.0
