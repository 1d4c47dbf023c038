format: 1
cases:
  - name: before the fix
    expect: match
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="api error InvalidArgument: Requests specifying Server Side Encryption with Customer provided keys must provide the client calculated MD5 of the secret key."
    operators:
      openshift-adp/oadp-operator: 1.4.1
  - name: with the fix
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="api error InvalidArgument: Requests specifying Server Side Encryption with Customer provided keys must provide the client calculated MD5 of the secret key."
    operators:
      openshift-adp/oadp-operator: 1.4.2
  - name: another error
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="api error InvalidArgument: Requests specifying Server Side Encryption with Customer provided keys must be made over a secure connection."
    operators:
      openshift-adp/oadp-operator: 1.4.1
