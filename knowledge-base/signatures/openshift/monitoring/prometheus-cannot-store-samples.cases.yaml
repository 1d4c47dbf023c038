format: 1
cases:
  - name: it keeps failing
    expect: match
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [5m ago x6] level=error component="scrape manager" msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000393: no space left on device"
  - name: it failed hours ago
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [6h ago x6] level=error component="scrape manager" msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000393: no space left on device"
  - name: another message
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [5m ago x6] level=info component=tsdb msg="WAL checkpoint complete"
