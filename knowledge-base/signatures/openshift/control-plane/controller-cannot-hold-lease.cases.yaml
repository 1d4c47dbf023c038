format: 1
cases:
  - name: it fails for a long time
    expect: match
    origin: constructed
    logs:
      openshift-kube-scheduler/openshift-kube-scheduler-control-0/kube-scheduler: |
        [26m ago x25] E0601 leaderelection.go:332] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: context deadline exceeded
    severity: warning
  - name: it failed while an API server restarted
    expect: silent
    origin: constructed
    logs:
      openshift-kube-scheduler/openshift-kube-scheduler-control-0/kube-scheduler: |
        [26m ago x3] E0601 leaderelection.go:332] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: context deadline exceeded
