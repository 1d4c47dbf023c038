format: 1
id: workload-short-of-replicas
title: "{{ object.kind }} {{ object.name }} {{ ready < wanted ? 'has ' + string(ready) + ' of ' + string(wanted) + ' pods ready' : 'cannot finish its rollout' }}"
summary: A workload has too few ready replicas, or cannot finish its rollout
class: symptom
severity: warning
product: kubernetes
match:
  - object: [Deployment.apps, StatefulSet.apps, DaemonSet.apps, DeploymentConfig.apps.openshift.io, ReplicaSet.apps]
    where: (self.kind != 'ReplicaSet' || !self.hasWord('ownerReferences')) && has(self.status) && !self.isDeleting()
  - let:
      wanted: object.wantedPods()
      ready: object.readyPods()
    # The deadline's condition stays after the pods have come up late, until the next rollout.
    where: >-
      ready < wanted
      || (object.conditionOf('Progressing').reason == 'ProgressDeadlineExceeded' && object.status.unavailableReplicas > 0)
since: >-
  [object.status.conditions.filter(c, c.type == 'ReplicaFailure' || c.status == 'False').map(c, c.lastTransitionTime),
  object.podsOf().map(p, p.isDeleting() ? p.metadata.deletionTimestamp : p.unreadySince()), object.refusal().refusedSince()]
  .flatten().min().orValue(object.podsOf().map(p, p.conditionOf('Ready').lastTransitionTime).max())
during: [rollout, headroom, install]
critical_if: ready == 0
show:
  - object.status.conditions.filter(c, c.status == 'False')
  - object.status.numberReady.orValue(object.status.readyReplicas)
  - object.status.desiredNumberScheduled.orValue(object.spec.replicas)
follows: [parts, itself]
cause: Some of its pods are missing or not ready.
workaround:
  text: Check whether its pods were created, were scheduled, and have started.
  commands: oc describe {{ object.target() }} -n {{ object.namespace }}
