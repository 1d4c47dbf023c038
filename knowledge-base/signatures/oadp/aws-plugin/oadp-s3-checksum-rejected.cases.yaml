format: 1
cases:
  - name: a mismatch
    expect: match
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="operation error S3: PutObject, api error XAmzContentSHA256Mismatch: The provided 'x-amz-content-sha256' header does not match what was computed."
    operators:
      openshift-adp/oadp-operator: 1.4.0
  - name: an unknown error
    expect: silent
    origin: constructed
    logs:
      openshift-adp/velero-6d8f7b9c5-x4k2p/velero: |
        [5m ago x4] time="2025-06-01T11:55:00Z" level=error msg="operation error S3: PutObject, api error InvalidArgument: UnknownError"
    operators:
      openshift-adp/oadp-operator: 1.4.0
