format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=error msg="Failed to prepare the installation due to an unexpected error: failed generating install config for cluster 5d1c7e42: error unmarshaling JSON: while decoding JSON: json: unknown field \"cpupartitioning\""
  - name: another field
    expect: silent
    origin: constructed
    logs:
      multicluster-engine/assisted-service-6f7d9c8b5-x2k4q/assisted-service: |
        [2m ago x6] level=error msg="Failed to prepare the installation due to an unexpected error: failed generating install config for cluster 5d1c7e42: json: unknown field \"capabilities\""
