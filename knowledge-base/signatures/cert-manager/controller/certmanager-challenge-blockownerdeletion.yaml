format: 1
id: certmanager-challenge-blockownerdeletion
title: cert-manager may not create ACME Challenges
class: bug
severity: warning
product: cert-manager
match:
  - log: cannot set blockOwnerDeletion if an ownerReference refers to a resource
    pod: cert-manager*
    generic: true
  - let:
      roles: >-
        list('ClusterRole.rbac.authorization.k8s.io').gatheredOnly().filter(r, r.name.endsWith('controller-orders'))
  - where: >-
      (log.text.matches('(?i)challenge|orders') || (size(roles) > 0 && !log.text.contains('is forbidden'))) && !roles.exists(r,
      ['issuers/finalizers', 'clusterissuers/finalizers'].all(n, r.rules.exists(x, n in x.resources)))
  # This is what tells the bug in a ticket.
  - log: challenges.acme.cert-manager.io<...>cannot set blockOwnerDeletion if an ownerReference
    pod: cert-manager*
    as: telltale
    optional: true
cause: >-
  Upstream v1.20.0 makes the issuer an owner of each Challenge. OpenShift allows that only with the right to update the
  finalizers of the issuer, which the orders controller lacks.
workaround:
  text: Let the controller-orders ClusterRole update issuers/finalizers and clusterissuers/finalizers.
  commands: oc get clusterrole cert-manager-controller-orders -o yaml
fix: Upstream cert-manager has the fix in v1.20.1.
refs:
  - https://github.com/cert-manager/cert-manager/issues/8636
  - https://github.com/cert-manager/cert-manager/commit/038260fb556b3eeb3dea64e8a963c284c76a770e
