format: 1
id: workload-never-observed
title: No controller manager has processed the new workloads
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
  The controller manager normally updates the status of a new workload within seconds. These workloads are minutes old and have
  no such update, no event and no pod. So the controller manager is down or has no leader.
workaround:
  text: Check that kube-controller-manager is running and is renewing its Lease.
  commands: oc get lease kube-controller-manager -n kube-system -o yaml
