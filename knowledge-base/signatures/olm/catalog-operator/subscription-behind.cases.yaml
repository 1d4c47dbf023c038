format: 1
cases:
  - name: the update waits for approval
    expect: match
    origin: constructed
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/cache
        status:
          state: UpgradePending
          currentCSV: cache.v1.3.0
          installedCSV: cache.v1.2.0
          installPlanRef: {name: install-x7k2p}
      - {kind: InstallPlan.operators.coreos.com, name: shop/install-x7k2p, status: {phase: RequiresApproval}}
    mentions: install-x7k2p is waiting for manual approval
  - name: it is up to date
    expect: silent
    origin: constructed
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/cache
        status: {state: AtLatestKnown, currentCSV: cache.v1.3.0, installedCSV: cache.v1.3.0}
