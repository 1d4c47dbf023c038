format: 1
id: certmanager-operator-cannot-create-tokenrequest-role
title: The cert-manager Operator is degraded, because it is not allowed to create the Role cert-manager-tokenrequest
class: bug
severity: warning
product: cert-manager
affected: "1.16"
fixed_in: ["1.16.1", "1.17.0 inferred"]
match:
  - any:
      - object: CertManager.operator.openshift.io
        says: &error >-
          "cert-manager-tokenrequest" is forbidden<...>is attempting to grant RBAC permissions not currently held
      # An inspection of the operator's namespace has only the log.
      - log: *error
        pod: cert-manager-operator-*
        within: 1h
subjects: "has(certManager) ? certManager : log.pod"
group_by: cluster
cause: >-
  The Role lets cert-manager create tokens for its own service account. The operator does not have that permission itself, and
  Kubernetes does not let it grant permissions that it does not have.
workaround:
  text: Update the operator to 1.16.1 or later.
  commands: oc get certmanager cluster -o yaml
refs:
  - OCPBUGS-56758
  - https://github.com/openshift/cert-manager-operator/pull/280
source:
  wording: openshift/cert-manager-operator@61a98099ce:bindata/cert-manager-deployment/controller/cert-manager-tokenrequest-role.yaml
  introduced_by: openshift/cert-manager-operator@2263f15f47
  fixed_by:
    - openshift/cert-manager-operator@e8fddafaca
    - openshift/cert-manager-operator@2afab9f444
