format: 1
cases:
  - name: it is half of all series
    expect: match
    origin: constructed
    version: 4.16.30
    files:
      monitoring/prometheus/prometheus-k8s-0/status/tsdb.json: |
        {"data": {"headStats": {"numSeries": 2000000}, "seriesCountByMetricName": [{"name": "cart_requests_total", "value": 1000000}]}}
    mentions: [cart_requests_total, 50%]
  - name: the cluster is large
    expect: silent
    origin: constructed
    version: 4.16.30
    files:
      monitoring/prometheus/prometheus-k8s-0/status/tsdb.json: |
        {"data": {"headStats": {"numSeries": 9000000}, "seriesCountByMetricName": [{"name": "container_tasks_state", "value": 400000}]}}
  - name: the request failed
    expect: undetermined
    origin: constructed
    version: 4.16.30
    files:
      monitoring/prometheus/prometheus-k8s-0/status/tsdb.json: ""
