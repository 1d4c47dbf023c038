format: 1
cases:
  - name: the last run failed
    expect: match
    origin: constructed
    objects:
      - &failed
        kind: Job.batch
        name: shop/report-2
        owner: CronJob.batch/report
        status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: 2h ago}]}
    severity: warning
  - name: a later run succeeded
    expect: match
    origin: constructed
    objects:
      - *failed
      - &complete
        kind: Job.batch
        name: shop/report-3
        owner: CronJob.batch/report
        status: {completionTime: 1h ago, conditions: [{type: Complete, status: "True"}]}
    severity: info
  - name: it completed
    expect: silent
    origin: constructed
    objects: [*complete]
