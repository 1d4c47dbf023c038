format: 1
cases:
  - name: it keeps failing
    expect: match
    origin: constructed
    logs:
      openshift-monitoring/alertmanager-main-1/alertmanager: |
        [5m ago x6] level=error component=configuration msg="Loading configuration file failed" err="undefined receiver \"oncall\" used in route"
  - name: it failed hours ago
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/alertmanager-main-1/alertmanager: |
        [6h ago x6] level=error component=configuration msg="Loading configuration file failed" err="undefined receiver \"oncall\" used in route"
  - name: another message
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/alertmanager-main-1/alertmanager: |
        [5m ago x6] level=info component=configuration msg="Completed loading of configuration file"
