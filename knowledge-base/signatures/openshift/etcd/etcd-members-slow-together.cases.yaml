format: 1
cases:
  - name: two members stall at once
    expect: match
    origin: constructed
    logs:
      openshift-etcd/etcd-control-0/etcd: |
        [20m ago x5] {"level":"warn","ts":"2025-06-01T11:40:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1.4s"}
      openshift-etcd/etcd-control-1/etcd: |
        [20m ago x5] {"level":"warn","ts":"2025-06-01T11:40:01.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1.4s"}
    mentions: 2025-06-01T11:40
  - name: they stall at different times
    expect: silent
    origin: constructed
    logs:
      openshift-etcd/etcd-control-0/etcd: |
        [20m ago x5] {"level":"warn","ts":"2025-06-01T11:40:00.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1.4s"}
      openshift-etcd/etcd-control-1/etcd: |
        [35m ago x5] {"level":"warn","ts":"2025-06-01T11:25:01.120Z","caller":"etcdserver/util.go:170","msg":"apply request took too long","took":"1.4s"}
