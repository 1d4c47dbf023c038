format: 1
cases:
  - name: it happens all the time
    expect: match
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [20m ago x220] W0601 11:40:00.1 14 watcher.go:338] watch chan error: etcdserver: mvcc: required revision has been compacted
  - name: it happens now and then
    expect: silent
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [20m ago x12] W0601 11:40:00.1 14 watcher.go:338] watch chan error: etcdserver: mvcc: required revision has been compacted
