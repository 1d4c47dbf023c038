format: 1
cases:
  - name: it is slow for half an hour, on a slow disk
    expect: match
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [50m ago x9] {"level":"warn","msg":"slow fdatasync","took":"1.84s","expected-duration":"1s"}
        [40m ago x35] {"level":"warn","msg":"apply request took too long","took":"1.2s","expected-duration":"200ms"}
    severity: warning
    mentions: 1200 ms
    root: etcd-slow-disk
    also: etcd-slow-disk
  - name: the requests are barely over the limit
    expect: match
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [40m ago x35] {"level":"warn","msg":"apply request took too long","took":"212.4ms","expected-duration":"200ms"}
    severity: info
  - name: a few slow requests
    expect: silent
    origin: constructed
    logs:
      openshift-etcd/etcd-control-1/etcd: |
        [40m ago x5] {"level":"warn","msg":"apply request took too long","took":"1.2s","expected-duration":"200ms"}
