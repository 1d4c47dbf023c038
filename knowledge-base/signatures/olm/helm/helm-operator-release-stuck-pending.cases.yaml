format: 1
cases:
  - name: for an hour
    expect: match
    origin: constructed
    logs:
      shop/widgets-manager-7d9c8b6f5-k2x4z/manager: |
        [1h ago] {"level":"error","msg":"Reconciler error","error":"upgrade failed: another operation (install/upgrade/rollback) is in progress"}
        [30m ago] {"level":"error","msg":"Reconciler error","error":"upgrade failed: another operation (install/upgrade/rollback) is in progress"}
        [1m ago] {"level":"error","msg":"Reconciler error","error":"upgrade failed: another operation (install/upgrade/rollback) is in progress"}
  - name: a short burst
    expect: silent
    origin: constructed
    logs:
      shop/widgets-manager-7d9c8b6f5-k2x4z/manager: |
        [5s ago x4] {"level":"error","msg":"Reconciler error","error":"upgrade failed: another operation (install/upgrade/rollback) is in progress"}
