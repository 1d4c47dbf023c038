format: 1
id: approver-case-sensitive-node-name
title: The CSR of {{ host }} is not approved because its Machine has the name in a different letter case
summary: A node's CSR is not approved because its Machine has the name in a different letter case
class: bug
severity: warning
product: openshift
affected: "<4.18"
fixed_in: ["4.14.42 inferred", "4.15.39", "4.16.24", "4.17.2", "4.18.1"]
match:
  - log: failed to find machine for node <host>, cannot approve
    namespace: openshift-cluster-machine-approver
    pod: machine-approver*
    generic: true
  - object: Machine.machine.openshift.io
    where: >-
      self.status.addresses.exists(a, a.type == 'InternalDNS' && a.address.lowerAscii() == host.lowerAscii()) &&
      !self.status.addresses.exists(a, a.type == 'InternalDNS' && a.address == host)
subjects:
  - machine
  - >-
    list('CertificateSigningRequest.certificates.k8s.io').gatheredOnly().filter(r, size(r.status.conditions) == 0 &&
    (log.text.contains(r.name) || r.spec.username == 'system:node:' + host))
info_if: has(machine.status.nodeRef) && age(log.last) > duration('30m')
cause: >-
  The machine approver looks for a Machine whose InternalDNS address is exactly the node's name. {{ machine.name }} has that
  name in a different letter case, so it is not found, and the certificate signing request (CSR) stays Pending.
workaround:
  text: Check the pending CSR and approve it manually.
  commands:
    - oc get csr
  risk: >-
    An approved CSR gives the requester the identity of a node. Approve a CSR only if you have confirmed that it comes from your
    own machine.
  untested: true
refs:
  - OCPBUGS-36871
  - OCPBUGS-43312
  - OCPBUGS-44629
  - OCPBUGS-44705
  - OCPBUGS-44774
  - https://github.com/openshift/openshift-docs/blob/000dea30a9754e5e1b6c6fe0b80ce5e641f0bea0/release_notes/ocp-4-16-release-notes.adoc
  - https://github.com/openshift/cluster-machine-approver/pull/237
  - https://github.com/openshift/cluster-machine-approver/pull/242
  - https://github.com/openshift/cluster-machine-approver/pull/244
  - https://github.com/openshift/cluster-machine-approver/pull/245
  - https://github.com/openshift/cluster-machine-approver/pull/246
source:
  wording: openshift/cluster-machine-approver@7fbf7f22ad:pkg/controller/csr_check.go
  fixed_by:
    - openshift/cluster-machine-approver@f2eb3c653a
    - openshift/cluster-machine-approver@32c847111e
    - openshift/cluster-machine-approver@7fbf7f22ad
    - openshift/cluster-machine-approver@6a809ce320
    - openshift/cluster-machine-approver@08040be10e
  unchecked: The matched wording dates from 4.8, so the bug is not recognised in earlier releases.
