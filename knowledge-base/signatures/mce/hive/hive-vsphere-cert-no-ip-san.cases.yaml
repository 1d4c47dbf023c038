format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      edge-1/edge-1-0-x7k2p-provision-m4q9z/hive: |
        [2m ago x6] level=error msg="error setting up new vSphere SOAP client: Post https://192.0.2.40/sdk: x509: cannot validate certificate for 192.0.2.40 because it doesn't contain any IP SANs"
    mentions: 192.0.2.40
  - name: the wrong CA
    expect: silent
    origin: constructed
    logs:
      edge-1/edge-1-0-x7k2p-provision-m4q9z/hive: |
        [2m ago x6] level=error msg="error setting up new vSphere SOAP client: Post https://192.0.2.40/sdk: x509: certificate signed by unknown authority"
