# Functions that tell what somebody meant from what went wrong.
format: 1
functions:
  # A pod that only reserves room, so that real work can push it out at once.
  isPlaceholder(pod): >-
    pod.spec.priority < 0 && size(pod.spec.containers) > 0 && pod.spec.containers.all(c, c.image.matches('(^|/)pause(-\\w+)?([:@]|$)')
    || [c.command, c.args].flatten().join(' ').matches('^((/bin/)?(ba)?sh -c )?(exec )?(/(usr/)?bin/)?sleep \\w+$'))
  waitsForSpareRoom(pod): >-
    pod.isFalse('PodScheduled') && pod.isPlaceholder() && pod.conditionOf('PodScheduled').message.matches('Insufficient|Too many pods')

  # What sets a workload's replicas, and would undo a change by hand. OLM and the cluster version operator only install theirs.
  scalerOf(workload): >-
    [[owner(workload)].filter(o, has(o) && o.group.contains('.') && !(o.group in ['operators.coreos.com', 'config.openshift.io'])),
    list('ScaledObject.keda.sh', workload.namespace).gatheredOnly().filter(s, s.spec.scaleTargetRef.name == workload.name
      && s.spec.scaleTargetRef.kind.orValue('Deployment') == workload.kind),
    list('Rollout.argoproj.io', workload.namespace).gatheredOnly().filter(r, r.spec.workloadRef.name == workload.name)].flatten().first()
  isIdled(object): "'idling.alpha.openshift.io/idled-at' in object.annotations"
  hasFailedOwner(workload): >-
    !workload.scalerOf().isHalted() && complaintsOf(workload.scalerOf()).exists(c, !c.isStale)

  # A resource that stands for one piece of work, and stays as its record.
  isOneOff(object): >-
    object.kind.matches('(Run|Job|Task|Build|Backup|Restore|Workflow|Migration|Evaluation|Experiment|Upload|Download|Snapshot)$')
    || has(object.status.completionTime) || has(object.status.completionTimestamp) || has(object.status.finishedAt)
  seriesOf(run): >-
    owner(run).name.orValue(run.metadata.generateName).orValue(run.name.extract('^(.+-)[0-9]+$'))
  lastGoodRun(kind, place, series): >-
    list(kind, place).gatheredOnly().filter(run, run.seriesOf() == series && size(complaintsOf(run)) == 0
    && (run.isTrue('Succeeded') || run.isTrue('Complete') || string(run.status.phase).matches('^(Succe|Complete)')))
    .map(run, timestamp(run.metadata.creationTimestamp)).max()
  isPastRun(run, since): >-
    run.isOneOff() && (age([since, run.status.completionTime, run.status.completionTimestamp, run.status.finishedAt,
      run.metadata.creationTimestamp].flatten().map(time, timestamp(time)).max()) > duration('1d')
    || (has(run.seriesOf()) && lastGoodRun(run.kind + '.' + run.group, run.namespace, run.seriesOf()) > run.metadata.creationTimestamp))

  # No two runs of a schedule are further apart than this, in any time zone. Null if it names months, as one that never runs does.
  cronStep(field): "field == '*' ? 1 : int(field.extract('^[*0]/([0-9]{1,2})$'))"
  longestGap(schedule): >-
    cel.bind(fields, schedule.replace('?', '*').extractAll('(\\S+)').filter(word, !word.contains('TZ=')),
    size(fields) != 5 ? duration({'@hourly': '1h', '@daily': '25h', '@midnight': '25h', '@weekly': '8d', '@monthly': '32d'}[fields.first()])
    : fields[3] != '*' ? null : fields[2] != '*' ? duration('62d') : fields[4] != '*' ? duration('8d')
    : fields[1] != '*' ? duration('1h') * (cronStep(fields[1]).orValue(24) + 1) : duration('1m') * cronStep(fields[0]).orValue(60))
  lastStart(cronJob): cronJob.status.lastScheduleTime.orValue(cronJob.metadata.creationTimestamp)
  isOverdue(cronJob): age(cronJob.lastStart(), cronJob) > cronJob.spec.schedule.longestGap() + duration('15m')
