format: 1
id: approver-too-many-pending-csrs
title: The machine approver has stopped approving because too many CSRs are pending
class: environment
severity: warning
product: openshift
match:
  - log: Ignoring all CSRs as too many recent pending CSRs seen
    namespace: openshift-cluster-machine-approver
    pod: machine-approver*
  - let:
      pending: >-
        list('CertificateSigningRequest.certificates.k8s.io').gatheredOnly().filter(r, size(r.status.conditions) == 0 &&
        r.spec.signerName.orValue('kubelet').contains('kubelet'))
subjects: [log.pod, pending]
group_by: cluster
info_if: size(pending) == 0 && age(log.last) > duration('15m')
cause: >-
  There are many more pending certificate signing requests (CSRs) than Machines. For safety, the approver then ignores all of
  them, including valid ones. So new nodes cannot join, and kubelets get no serving certificates.
workaround:
  text: >-
    Find out what sends the CSRs, and stop it. Then approve the pending CSRs that you can confirm are from your nodes, and
    delete the others.
  commands:
    - oc get csr --sort-by=.metadata.creationTimestamp
  untested: true
refs:
  - https://github.com/openshift/cluster-machine-approver/blob/a9edd695aca56fb58e739b774670a01428360dd8/pkg/controller/controller.go
