format: 1
id: gitops-redis-ha-securitycontext-after-1-16
title: Redis HA cannot roll out because it kept its fixed user ID in the upgrade to GitOps 1.16
class: bug
severity: warning
confidence: likely
product: gitops
affected: "1.16"
fixed_in: 1.16.1 inferred
match:
  - object: StatefulSet.apps
    name: '*-redis-ha-server'
    where: >-
      has(self.podSpec().securityContext.runAsUser)
      && owner(self).kind.orValue(self.labels['app.kubernetes.io/managed-by'] == 'Helm' ? '' : 'ArgoCD') == 'ArgoCD'
  - event: redis-ha-server<...>unable to validate against any security context constraint
    kind: StatefulSet
    namespace: "{{ statefulSet.namespace }}"
    name: "{{ statefulSet.name }}"
cause: >-
  GitOps 1.16 moves the Redis service account to the restricted-v2 SCC, but leaves runAsUser in a StatefulSet created by 1.15.
  That SCC rejects the new pods.
workaround:
  text: Update GitOps. The fixed operator rewrites the security context of the StatefulSet.
  commands: oc describe statefulset {{ statefulSet.name }} -n {{ statefulSet.namespace }}
  untested: true
refs:
  - GITOPS-6759
  - https://github.com/argoproj-labs/argocd-operator/pull/1719
source:
  wording: argoproj-labs/argocd-operator@0ffa69ea68:controllers/argocd/statefulset.go
  introduced_by: argoproj-labs/argocd-operator@0ffa69ea68
  fixed_by: [argoproj-labs/argocd-operator@f66b337d33, redhat-developer/gitops-operator@732a6b18ce]
