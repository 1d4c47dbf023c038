format: 1
id: pod-never-scheduled
title: No scheduler has processed the new pods
class: symptom
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isUnseenByScheduler() && !self.isDeleting() && has(self.metadata.creationTimestamp)
  - let:
      scheduler: ifShown(pod.spec.schedulerName).orValue('default-scheduler')
group_by: "{{ scheduler }}"
since: pod.metadata.creationTimestamp
during: [start, install]
show: [pod.status.phase, pod.spec.schedulerName]
follows: scheduler
cause: >-
  Within seconds, a scheduler normally assigns a pod to a node or reports why it cannot. Neither has happened for these pods, so
  {{ scheduler }} is down, has no leader, or does not exist.
workaround:
  text: Check that the scheduler in the pods' spec.schedulerName is running.
  commands: oc get pods -n {{ homeOf('kube-scheduler') }}
