format: 1
cases:
  - name: many time out
    expect: match
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [20m ago x80] E0601 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
  - name: a few do
    expect: silent
    origin: constructed
    logs:
      openshift-kube-apiserver/kube-apiserver-control-0/kube-apiserver: |
        [20m ago x4] E0601 writers.go:122] apiserver was unable to write a JSON response: http: Handler timeout
