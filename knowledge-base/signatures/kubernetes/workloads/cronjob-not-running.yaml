format: 1
id: cronjob-not-running
title: >-
  CronJob {{ cronJob.name }} {{ cronJob.spec.suspend ? 'is suspended' : has(cronJob.status.lastScheduleTime) ? 'has stopped starting Jobs' : 'does not run' }}
summary: A CronJob is suspended, or does not run
class: symptom
severity: warning
product: kubernetes
match:
  - object: CronJob.batch
    where: "!self.isDeleting()"
  - let:
      unreadable: cronJob.events().filter(e, e.reason in ['UnparseableSchedule', 'InvalidSchedule', 'UnknownTimeZone']).last()
      isBlocked: cronJob.spec.concurrencyPolicy == 'Forbid' && size(cronJob.status.active) > 0
    where: >-
      cronJob.spec.suspend || (has(unreadable) && !(cronJob.status.lastScheduleTime > unreadable.last)) || cronJob.isOverdue()
      || (!has(cronJob.status.lastScheduleTime) && age(cronJob.metadata.creationTimestamp) > duration('32d'))
since: "cronJob.spec.suspend ? null : cronJob.lastStart()"
# A run may outlast its interval by design, and a schedule that names months may be meant never to come.
info_if: >-
  cronJob.spec.suspend || (!has(unreadable) && !cronJob.isOverdue())
  || (isBlocked && age(cronJob.lastStart(), cronJob) < duration('6h') + cronJob.spec.schedule.longestGap())
show: [cronJob.lastWarning(), "cronJob.spec.suspend ? cronJob.spec.suspend : cronJob.lastStart()", cronJob.spec.schedule]
follows: [active-run, controller-manager, mentions]
cause: >-
  {{ cronJob.spec.suspend ? 'spec.suspend is set, so it does not start Jobs.' : has(unreadable) ? 'Its schedule or time zone
  cannot be parsed.' : isBlocked ? 'An earlier Job is still listed as active, and concurrencyPolicy: Forbid prevents a new Job
  from starting.' : 'It has not started a Job for ' + string(age(cronJob.lastStart(), cronJob)) + ', although it is not
  suspended.' }}
workaround:
  text: If the CronJob should run, check its schedule, its events and its active Jobs.
  commands: oc describe cronjob {{ cronJob.name }} -n {{ cronJob.namespace }}
