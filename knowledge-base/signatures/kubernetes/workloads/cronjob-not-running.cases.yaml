format: 1
cases:
  - name: suspended
    expect: match
    origin: constructed
    objects: [{kind: CronJob.batch, name: shop/report, spec: {suspend: true}}]
  - name: new, and not yet due
    expect: silent
    origin: constructed
    objects: [{kind: CronJob.batch, name: shop/report, metadata: {creationTimestamp: 2h ago}, spec: {suspend: false}}]
