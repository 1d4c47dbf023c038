format: 1
cases:
  - name: the limit is passed
    expect: match
    origin: constructed
    objects:
      - kind: CertificateSigningRequest.certificates.k8s.io
        name: csr-8vx2k
        spec: {signerName: kubernetes.io/kubelet-serving}
    logs:
      openshift-cluster-machine-approver/machine-approver-5f7d8c6b49-w9r2t/machine-approver-controller: |
        [20m ago x19] E0601 11:40:00.1 1 controller.go:180] csr-8vx2k: Pending CSRs: 214; Max pending allowed: 106. Difference between pending CSRs and machines > 100. Ignoring all CSRs as too many recent pending CSRs seen
    mentions: csr-8vx2k
    severity: warning
  - name: requests are approved
    expect: silent
    origin: constructed
    logs:
      openshift-cluster-machine-approver/machine-approver-5f7d8c6b49-w9r2t/machine-approver-controller: |
        I0601 11:40:00.1 1 controller.go:206] CSR csr-8vx2k approved
