format: 1
cases:
  - name: the node has a second address
    expect: match
    origin: constructed
    logs:
      openshift-cluster-machine-approver/machine-approver-5f7d8c6b49-w9r2t/machine-approver-controller: |
        [20m ago x19] E0601 11:40:00.1 1 csr_check.go:420] csr-4tq9n: IP address '192.0.2.77' not in machine addresses: 192.0.2.21
    mentions: '192.0.2.77'
    severity: warning
  - name: it was settled an hour ago
    expect: match
    origin: constructed
    logs:
      openshift-cluster-machine-approver/machine-approver-5f7d8c6b49-w9r2t/machine-approver-controller: |
        [1h ago] E0601 11:40:00.1 1 csr_check.go:420] csr-4tq9n: IP address '192.0.2.77' not in machine addresses: 192.0.2.21
    severity: info
  - name: no Machine was found at all
    expect: silent
    origin: constructed
    logs:
      openshift-cluster-machine-approver/machine-approver-5f7d8c6b49-w9r2t/machine-approver-controller: |
        [20m ago x15] E0601 11:40:00.1 1 csr_check.go:263] csr-8vx2k: failed to find machine for node prod-worker-7xk2d, cannot approve
