format: 1
id: approver-serving-csr-address-mismatch
title: A kubelet asks for a certificate for {{ address }}, which its Machine does not list
summary: A kubelet asks for a certificate for an address that its Machine does not list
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
  The machine approver signs a kubelet's serving certificate only for the names and addresses in its Machine's status.
  This request has another, so it stays pending, and oc logs and oc exec fail on that node while it has no valid
  certificate.
workaround:
  text: >-
    Check the request and approve it by hand. Then find out why the node and its Machine disagree, or the next request
    will be stuck too.
  commands:
    - oc get csr
    - oc get csr CSR_NAME -o yaml > csr-CSR_NAME.yaml
    - oc adm certificate approve CSR_NAME
  fill_in: CSR_NAME
  risk: >-
    An approved request gives its sender the identity of a node. Approve only one that you have traced to your own
    machine.
  untested: true
refs:
  - https://github.com/openshift/cluster-machine-approver/blob/a9edd695aca56fb58e739b774670a01428360dd8/pkg/controller/csr_check.go
