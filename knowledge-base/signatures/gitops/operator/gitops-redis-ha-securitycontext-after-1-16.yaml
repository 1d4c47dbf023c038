format: 1
id: gitops-redis-ha-securitycontext-after-1-16
title: Redis HA cannot roll out because it kept its fixed user id in the upgrade to GitOps 1.16
class: bug
severity: warning
confidence: likely
product: gitops
match:
  - object: StatefulSet.apps
    name: '*-redis-ha-server'
    where: >-
      (has(self.podSpec().securityContext.runAsUser) || self.containers().exists(c, has(c.securityContext.runAsUser)))
      && (self.status.readyReplicas.orValue(0) < self.spec.replicas || self.status.currentRevision != self.status.updateRevision)
      && owner(self).kind.orValue(self.labels['app.kubernetes.io/managed-by'] == 'Helm' ? '' : 'ArgoCD') == 'ArgoCD'
  - where: inRange(operatorVersion('openshift-gitops-operator'), '>=1.16 <1.17')
cause: >-
  GitOps 1.16 moves the Redis service account to the restricted-v2 SCC, but leaves runAsUser in a StatefulSet made by
  1.15. That SCC refuses the new pods.
workaround:
  text: No workaround is published. Confirm the SCC refusal in the events, and follow the tracker.
  commands: oc describe statefulset {{ statefulSet.name }} -n {{ statefulSet.namespace }}
  untested: true
refs:
  - GITOPS-6759
  - https://github.com/argoproj-labs/argocd-operator/pull/1719
