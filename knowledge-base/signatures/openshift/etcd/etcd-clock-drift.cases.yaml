format: 1
cases:
  - name: the warning repeats
    expect: match
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [20m ago x15] {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"7be11a42","clock-drift":"4.2s"}
    severity: warning
  - name: one delayed probe
    expect: silent
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        {"level":"warn","msg":"prober found high clock drift","remote-peer-id":"7be11a42","clock-drift":"1.1s"}
