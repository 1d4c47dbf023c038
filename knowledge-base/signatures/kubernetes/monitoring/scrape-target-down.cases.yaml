format: 1
cases:
  - name: the connection is refused
    expect: match
    origin: constructed
    version: 4.16.3
    files:
      monitoring/prometheus/prometheus-k8s-0/active-targets.json: >-
        {"data":{"activeTargets":[{"labels":{"job":"cart","namespace":"shop","service":"cart"},"health":"down",
        "scrapePool":"serviceMonitor/shop/cart/0","scrapeUrl":"http://10.128.2.9:8080/metrics","lastError":"connection refused"}]}}
    mentions: connection refused
  - name: a new target has not been scraped yet
    expect: silent
    origin: constructed
    version: 4.16.3
    files:
      monitoring/prometheus/prometheus-k8s-0/active-targets.json: >-
        {"data":{"activeTargets":[{"labels":{"job":"cart","namespace":"shop"},"health":"unknown","lastError":""}]}}
