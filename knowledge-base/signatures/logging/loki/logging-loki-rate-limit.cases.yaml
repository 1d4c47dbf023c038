format: 1
cases:
  - name: for forty minutes
    expect: match
    origin: constructed
    logs:
      openshift-logging/collector-x4k2p/collector: |
        [40m ago x5] WARN sink{component_id=default_loki_apps}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
        [20m ago x5] WARN sink{component_id=default_loki_apps}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
        [2m ago x5] WARN sink{component_id=default_loki_apps}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
    severity: warning
  - name: another receiver
    expect: silent
    origin: constructed
    logs:
      openshift-logging/collector-x4k2p/collector: |
        [40m ago x5] WARN sink{component_id=splunk}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
        [20m ago x5] WARN sink{component_id=splunk}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
        [2m ago x5] WARN sink{component_id=splunk}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
  - name: once
    expect: silent
    origin: constructed
    logs:
      openshift-logging/collector-x4k2p/collector: |
        [5m ago x1] WARN sink{component_id=default_loki_apps}: Retrying after error. error=Server responded with an error: 429 Too Many Requests
