format: 1
cases:
  - name: for an hour
    expect: match
    origin: constructed
    events:
      - about: PersistentVolumeClaim/shop/data
        reason: ProvisioningFailed
        message: >-
          failed to provision volume: rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1f3a
          already exists
        count: 40
        first: 1h ago
        last: 1m ago
  - name: twice
    expect: silent
    origin: constructed
    events:
      - about: PersistentVolumeClaim/shop/data
        reason: ProvisioningFailed
        message: >-
          failed to provision volume: rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1f3a
          already exists
        count: 2
        first: 2m ago
        last: 1m ago
