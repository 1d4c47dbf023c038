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
  - name: the last words are the main container's, not its sidecar's
    expect: match
    origin: constructed
    objects:
      - *failed
      - kind: Pod
        name: shop/report-2-x7k2p
        owner: Job.batch/report-2
        spec: {initContainers: [{name: proxy, restartPolicy: Always}]}
        status:
          phase: Failed
          initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 143}}}]
          containerStatuses: [{name: main, state: {terminated: {exitCode: 1}}}]
    logs:
      shop/report-2-x7k2p/proxy: "[2h ago] asked to stop"
      shop/report-2-x7k2p/main: "[2h ago] the ledger is locked"
    mentions: the ledger is locked
    also: pod-failed
