format: 1
id: cno-csr-duplicate-failed-condition
title: The network operator keeps trying to mark a failed CSR as failed again
class: bug
severity: warning
product: openshift
affected: ['>=4.7 <4.19']
fixed_in: ['4.19.0 inferred']
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: network
        condition: Degraded=True
        says: 'Unable to update csr: <...>Duplicate value: "Failed"'
      # A ticket often holds just a piece of it.
      - all:
          - pasted_only: true
          - log: 'Unable to update csr'
            namespace: openshift-network-operator
            pod: network-operator*
          - log: 'Duplicate value: "Failed"'
            namespace: openshift-network-operator
            pod: network-operator*
            as: rest
cause: >-
  The operator's signer processes a certificate signing request (CSR) that has already failed, and adds the Failed condition
  again. The API server rejects the duplicate, and the operator reports that it is degraded.
workaround:
  text: No workaround is known. Find the failed CSR, and check why it failed the first time.
  commands:
    - oc get csr
  untested: true
refs:
  - OCPBUGS-54238
  - https://github.com/openshift/cluster-network-operator/pull/2674
source:
  wording: openshift/cluster-network-operator@e6d5a38c54:pkg/controller/signer/signer-controller.go
  introduced_by: openshift/cluster-network-operator@8fcfb7fb24
  fixed_by: openshift/cluster-network-operator@e6d5a38c54
