format: 1
cases:
  - name: the debug line
    expect: match
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=debug msg="received EOF, stopping recv loop"
  - name: another EOF
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="error reading from server: EOF"
