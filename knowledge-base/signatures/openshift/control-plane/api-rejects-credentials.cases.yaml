format: 1
cases:
  - name: a stale token is in constant use
    expect: match
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [20m ago x250] E0601 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"
  - name: a few after a pod's deletion
    expect: silent
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [20m ago x4] E0601 authentication.go:73] "Unable to authenticate the request" err="invalid bearer token"
