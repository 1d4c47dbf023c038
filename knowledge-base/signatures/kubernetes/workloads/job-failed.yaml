format: 1
id: job-failed
title: Job {{ job.controller().name }} has failed
summary: A Job has failed
class: symptom
severity: warning
product: kubernetes
match:
  - object: Job.batch
    condition: Failed=True
  - let:
      pod: job.owned('Pod').gatheredOnly().last()
info_if: >-
  age(condition.lastTransitionTime) > duration('1d')
  || (job.parent() != job && job.parent().lastSuccess() > condition.lastTransitionTime)
show: [condition, "lastWords(pod, pod.containerStatuses().find(s, s.state.terminated.exitCode > 0 && !pod.isSidecar(s)).name)"]
follows: [parts, mentions]
cause: The Job reached its retry limit or its deadline ({{ condition.reason }}).
workaround:
  text: Read the log of the Job's last pod.
  commands: oc logs job/{{ job.name }} -n {{ job.namespace }}
