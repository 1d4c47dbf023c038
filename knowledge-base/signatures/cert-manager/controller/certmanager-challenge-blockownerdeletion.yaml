format: 1
id: certmanager-challenge-blockownerdeletion
title: cert-manager is not allowed to create ACME Challenges
class: bug
severity: warning
product: cert-manager
# Upstream's versions. Red Hat's operator went from v1.19 to v1.20.3, so it never had the bug.
affected: "1.20"
fixed_in: 1.20.1
match:
  - log: challenges.acme.cert-manager.io<...>cannot set blockOwnerDeletion if an ownerReference refers to a resource
    pod: cert-manager*
    where: self.pod.labels['app.kubernetes.io/version'].orValue('v1.20.0') == 'v1.20.0'
  - where: >-
      !list('ClusterRole.rbac.authorization.k8s.io').gatheredOnly().exists(r, r.name.endsWith('controller-orders') &&
      ['issuers/finalizers', 'clusterissuers/finalizers'].all(n, r.rules.exists(x, n in x.resources)))
cause: >-
  Upstream v1.20.0 makes the issuer an owner of each Challenge. OpenShift allows that only with permission to update the
  finalizers of the issuer, and the orders controller does not have it.
workaround:
  text: Change the controller-orders ClusterRole to allow update on issuers/finalizers and clusterissuers/finalizers.
  commands: oc get clusterrole cert-manager-controller-orders -o yaml
refs:
  - https://github.com/cert-manager/cert-manager/issues/8636
  - https://github.com/cert-manager/cert-manager/commit/038260fb556b3eeb3dea64e8a963c284c76a770e
source:
  wording: cert-manager/cert-manager@0a5bab8984:pkg/controller/acmeorders/util.go
  introduced_by: cert-manager/cert-manager@0a5bab8984
  fixed_by: cert-manager/cert-manager@038260fb55
