format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      "open-cluster-management-addon-observability/metrics-collector-deployment-6f7d9c8b5-x2k4q/metrics-collector": |
        [2m ago x6] level=error err="x509: certificate signed by unknown authority (possibly because of \"crypto/rsa: verification error\" while trying to verify candidate authority certificate \"observability-client-ca-certificate\")"
  - name: another trust error
    expect: silent
    origin: constructed
    logs:
      "open-cluster-management-addon-observability/metrics-collector-deployment-6f7d9c8b5-x2k4q/metrics-collector": |
        [2m ago x6] level=error err="x509: certificate signed by unknown authority"
