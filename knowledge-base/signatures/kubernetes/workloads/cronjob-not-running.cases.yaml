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
  - name: suspended a week ago
    expect: match
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 * * * *", suspend: true}
        status: {lastScheduleTime: 7d ago}
    severity: info
  - name: hourly, and not started for three hours
    expect: match
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 * * * *"}
        status: {lastScheduleTime: 3h ago}
    severity: warning
    mentions: has stopped starting Jobs
  - name: every five minutes, in a time zone
    expect: match
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "CRON_TZ=Asia/Tokyo */5 * * * *"}
        status: {lastScheduleTime: 30m ago}
    severity: warning
  - name: on weekdays, after a weekend
    expect: silent
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 6 * * 1-5"}
        status: {lastScheduleTime: 3d ago}
  - name: daily, as a word
    expect: silent
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "@daily"}
        status: {lastScheduleTime: 23h ago}
  - name: once a year
    expect: silent
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 0 1 1 *"}
        status: {lastScheduleTime: 150d ago}
  - name: it is being deleted
    expect: silent
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 * * * *"}
        status: {lastScheduleTime: 3h ago}
        metadata: {deletionTimestamp: 1m ago}
  - name: a long run holds up the next
    expect: match
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 * * * *", concurrencyPolicy: Forbid}
        status: {lastScheduleTime: 2h ago, active: [{name: report-1}]}
    severity: info
  - name: a run that cannot start holds up all others
    expect: match
    origin: constructed
    objects:
      - kind: CronJob.batch
        name: shop/report
        spec: {schedule: "0 * * * *", concurrencyPolicy: Forbid}
        status: {lastScheduleTime: 2d ago, active: [{name: report-1}]}
      - kind: Job.batch
        name: shop/report-1
        owner: CronJob.batch/report
        status: {active: 1}
      - kind: Pod
        name: shop/report-1-x
        owner: Job.batch/report-1
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", lastTransitionTime: 2d ago}]}
    root: pod-unschedulable
    also: pod-unschedulable
