format: 1
cases:
  - name: it keeps failing
    expect: match
    origin: constructed
    logs:
      openshift-monitoring/alertmanager-main-1/alertmanager: |
        [5m ago x6] level=error component=dispatcher msg="Notify for alerts failed" num_alerts=1 err="oncall/webhook[0]: notify retry canceled after 7 attempts: context deadline exceeded"
  - name: it failed hours ago
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/alertmanager-main-1/alertmanager: |
        [6h ago x6] level=error component=dispatcher msg="Notify for alerts failed" num_alerts=1 err="oncall/webhook[0]: notify retry canceled after 7 attempts: context deadline exceeded"
  - name: another message
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/alertmanager-main-1/alertmanager: |
        [5m ago x6] level=warn component=dispatcher msg="Notify attempt failed, will retry later"
