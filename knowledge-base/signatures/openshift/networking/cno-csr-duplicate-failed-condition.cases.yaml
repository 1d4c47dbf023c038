format: 1
cases:
  - name: the condition is repeated
    expect: match
    origin: constructed
    version: 4.18.5
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                Unable to update csr: CertificateSigningRequest.certificates.k8s.io "ipsec-csr-k4x9z" is invalid:
                status.conditions[2].type: Duplicate value: "Failed"
              lastTransitionTime: 2h ago
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: another update error
    expect: silent
    origin: constructed
    version: 4.18.5
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Unable to update csr: context deadline exceeded'
              lastTransitionTime: 2h ago
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      Unable to update csr
      
      Duplicate value: "Failed"
