format: 1
cases:
  - name: reads keep waiting
    expect: match
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [26m ago x25] {"level":"warn","msg":"waiting for ReadIndex response took too long, retrying","retry-timeout":"500ms"}
    severity: warning
  - name: it was hours ago
    expect: silent
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [5h ago x25] {"level":"warn","msg":"waiting for ReadIndex response took too long, retrying","retry-timeout":"500ms"}
