format: 1
id: workload-never-observed
title: No controller manager has looked at new workloads
class: environment
severity: critical
product: kubernetes
confidence: likely
match:
  - object: [Deployment.apps, StatefulSet.apps, DaemonSet.apps]
    # A status that somebody cut down says nothing, so it must be as the API server made it.
    where: >-
      !has(self.status.observedGeneration) && has(self.status) && self.metadata.generation > 0 && !self.isDeleting()
      && entries(self.status).all(field, field.value == 0) && age(self.metadata.creationTimestamp, self) > duration('5m')
      && size(self.podsOf()) == 0 && size(self.events()) == 0
  # One that was made later and has been seen shows that it is at work.
  - where: "!(newestObserved() > object.metadata.creationTimestamp)"
group_by: cluster
since: object.metadata.creationTimestamp
show: object.status
follows: controller-manager
cause: >-
  It notes within seconds that it has seen a workload. These are minutes old and have no such note, no event and no pod, so it is
  down or has no leader.
workaround:
  text: Check that it is running and holds its lease.
  commands: oc get lease kube-controller-manager -n kube-system -o yaml
