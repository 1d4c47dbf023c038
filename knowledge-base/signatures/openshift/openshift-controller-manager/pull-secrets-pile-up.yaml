format: 1
id: pull-secrets-pile-up
title: The service account {{ self.namespace }}/{{ account }} has {{ size(secrets) }} generated pull secrets
summary: A service account has too many generated pull secrets
class: bug
severity: warning
product: openshift
affected: "4.16"
fixed_in: ["4.16.4", "4.17.0 inferred"]
match:
  - object: Secret
    where: has(self.annotations['openshift.io/internal-registry-auth-token.service-account'])
  - let:
      account: self.annotations['openshift.io/internal-registry-auth-token.service-account']
      secrets: >-
        list('Secret', self.namespace).gatheredOnly().filter(s,
        s.annotations['openshift.io/internal-registry-auth-token.service-account'] == account)
  # There should be one. The threshold is judgement.
  - where: size(secrets) >= 5
group_by: "{{ self.namespace }}/{{ account }}"
cause: >-
  Something keeps removing the annotation openshift.io/internal-registry-pull-secret-ref from the service account. Each time,
  OpenShift creates a new pull secret and leaves the old one. If this continues, the Secrets can overload etcd.
workaround:
  text: >-
    Find the controller that overwrites the annotations of the service account, and stop it from doing so. A fixed
    release reuses the secret, and deletes those that are left over.
  commands:
    - oc get serviceaccount {{ account }} -n {{ self.namespace }} -o yaml --show-managed-fields
  untested: true
refs:
  - OCPBUGS-36833
  - OCPBUGS-36862
  - API-1819
  - https://github.com/openshift/openshift-controller-manager/pull/323
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.16.3-ServiceAccountContentionSecretCreation.yaml
source:
  wording: openshift/openshift-controller-manager@f0536caff5:pkg/internalregistry/controllers/service_account_controller.go
  introduced_by: openshift/openshift-controller-manager@8bfd46ac3f
  fixed_by:
    - openshift/openshift-controller-manager@3d6b2b477b
    - openshift/openshift-controller-manager@f0536caff5
