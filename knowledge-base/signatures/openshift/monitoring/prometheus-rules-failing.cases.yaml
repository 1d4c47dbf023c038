format: 1
cases:
  - name: it keeps failing
    expect: match
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [5m ago x6] level=warn component="rule manager" group=shop msg="Evaluating rule failed" rule="record: cart:up" err="many-to-many matching not allowed: matching labels must be unique on one side"
  - name: it failed hours ago
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [6h ago x6] level=warn component="rule manager" group=shop msg="Evaluating rule failed" rule="record: cart:up" err="many-to-many matching not allowed: matching labels must be unique on one side"
  - name: another message
    expect: silent
    origin: constructed
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus: |
        [5m ago x6] level=info component="rule manager" msg="Starting rule manager..."
