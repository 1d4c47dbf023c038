format: 1
id: cronjob-not-running
title: >-
  CronJob {{ cronJob.name }} {{ cronJob.spec.suspend ? 'is suspended' : 'does not run' }}
summary: A CronJob is suspended, or does not run
class: symptom
severity: info
product: kubernetes
latent: true
match:
  - object: CronJob.batch
    where: >-
      self.spec.suspend
      || (!has(self.status.lastScheduleTime) && age(self.metadata.creationTimestamp) > duration('32d'))
      || self.events().exists(e, e.reason in ['UnparseableSchedule', 'InvalidSchedule', 'UnknownTimeZone'])
show: cronJob.lastWarning()
cause: It is suspended, has a schedule that cannot be read, or has started no Job in over a month.
workaround:
  text: Check its schedule, if it is meant to run.
  commands: oc describe cronjob {{ cronJob.name }} -n {{ cronJob.namespace }}
