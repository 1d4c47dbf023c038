format: 1
cases:
  - name: it keeps failing
    expect: match
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [5m ago x6] component=remote level=warn url=https://metrics.example.com/write msg="Failed to send batch, retrying" err="server returned HTTP status 503 Service Unavailable"
  - name: it failed hours ago
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [6h ago x6] component=remote level=warn url=https://metrics.example.com/write msg="Failed to send batch, retrying" err="server returned HTTP status 503 Service Unavailable"
  - name: another message
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [5m ago x6] component=remote level=info msg="Done replaying WAL"
