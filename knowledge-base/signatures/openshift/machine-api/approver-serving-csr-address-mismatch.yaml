format: 1
id: approver-serving-csr-address-mismatch
title: A kubelet requests a certificate for {{ address }}, which its Machine does not list
summary: A kubelet requests a certificate for an address that its Machine does not list
class: environment
severity: warning
product: openshift
match:
  - log: ["IP address '<address>' not in machine addresses", "DNS name '<address>' not in machine names"]
    namespace: openshift-cluster-machine-approver
    pod: machine-approver*
  - let:
      pending: >-
        list('CertificateSigningRequest.certificates.k8s.io').gatheredOnly().filter(r, size(r.status.conditions) == 0 &&
        log.text.contains(r.name))
subjects: pending
group_by: cluster
# A new Machine learns its addresses a little after its node does.
info_if: size(pending) == 0 && age(log.last) > duration('15m')
cause: >-
  The machine approver signs a kubelet's serving certificate only for the names and addresses in its Machine's status. This
  certificate signing request (CSR) has a different one, so it stays Pending. oc logs and oc exec fail on that node while it has
  no valid certificate.
workaround:
  text: >-
    Check the CSR and approve it manually. Then find out why the node and its Machine have different addresses. Otherwise, the
    next CSR will also stay Pending.
  commands:
    - oc get csr
    - oc get csr CSR_NAME -o yaml > csr-CSR_NAME.yaml
    - oc adm certificate approve CSR_NAME
  fill_in: CSR_NAME
  risk: >-
    An approved CSR gives the requester the identity of a node. Approve a CSR only if you have confirmed that it comes from your
    own machine.
  untested: true
refs:
  - https://github.com/openshift/cluster-machine-approver/blob/a9edd695aca56fb58e739b774670a01428360dd8/pkg/controller/csr_check.go
