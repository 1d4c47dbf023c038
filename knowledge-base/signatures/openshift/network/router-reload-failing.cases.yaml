format: 1
cases:
  - name: every reload fails
    expect: match
    origin: constructed
    logs:
      openshift-ingress/router-default-6d5f9c7b8-x2x9q/router: |
        [20m ago x9] E0601 limiter.go:165] error reloading router: exit status 1
  - name: a later one worked
    expect: silent
    origin: constructed
    logs:
      openshift-ingress/router-default-6d5f9c7b8-x2x9q/router: |
        [20m ago x9] E0601 limiter.go:165] error reloading router: exit status 1
        [2m ago] I0601 router.go:669] template "msg"="router reloaded"
