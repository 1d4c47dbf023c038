format: 1
id: node-certificate-request-pending
title: >-
  The {{ isServing ? 'serving' : 'client' }} certificate signing request of {{ node.name.orValue('a new node') }} is
  {{ self.isPendingRequest() ? 'not approved' : 'denied or failed' }}
summary: A node's certificate signing request is not approved
class: symptom
severity: warning
product: openshift
match:
  - object: CertificateSigningRequest.certificates.k8s.io
    where: >-
      (self.isPendingRequest() || self.status.conditions.exists(c, c.type in ['Denied', 'Failed'])) &&
      self.spec.username.matches('^system:node:|:node-bootstrapper$') &&
      self.spec.signerName.orValue('kubelet').contains('kubelet')
  - let:
      node: ref('Node', '', self.requestingNode())
      isServing: self.spec.signerName == 'kubernetes.io/kubelet-serving'
group_by: "{{ isServing }}"
since: self.metadata.creationTimestamp
during: approval
# A kubelet asks again and again, and its earlier requests stay pending after one is granted.
info_if: >-
  self.spec.username.startsWith('system:node:') ? listWhere('CertificateSigningRequest.certificates.k8s.io',
  'spec.username', self.spec.username).exists(r, has(r.status.certificate) && r.spec.signerName == self.spec.signerName
  && timestamp(r.metadata.creationTimestamp) >= timestamp(self.metadata.creationTimestamp)) : node.isTrue('Ready')
follows: [approver]
cause: >-
  {{ isServing ? 'Without approval, oc logs, oc exec and metrics fail for the node when it has no valid certificate.' : 'Without
  approval, the kubelet cannot connect to the API server, so the node does not join or is not ready.' }} A request is approved
  automatically if the node matches a Machine, or if it renews a serving certificate that is still valid.
workaround:
  text: >-
    Make sure that the CSR comes from one of your nodes, and approve it. After a client CSR is approved, the node sends a second
    CSR for its serving certificate.
  commands:
    - oc get csr
    - oc get csr {{ self.name }} -o yaml > {{ self.name }}.yaml
    - oc adm certificate approve {{ self.name }}
  risk: Approval gives the requester the identity of that node.
  untested: true
