format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      open-cluster-management-observability/observability-thanos-store-shard-0-0/thanos-store: |
        [2m ago x6] level=error err="Endpoint url cannot have fully qualified paths.\ninitialize s3 client"
  - name: another storage error
    expect: silent
    origin: constructed
    logs:
      open-cluster-management-observability/observability-thanos-store-shard-0-0/thanos-store: |
        [2m ago x6] level=error err="The specified bucket does not exist"
