format: 1
cases:
  - name: it takes seconds
    expect: match
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [30m ago x4] {"level":"info","msg":"finished scheduled compaction","compact-revision":90210,"took":"2.5s"}
    mentions: 2500 ms
  - name: it is quick
    expect: silent
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [30m ago x4] {"level":"info","msg":"finished scheduled compaction","compact-revision":90210,"took":"95.1ms"}
