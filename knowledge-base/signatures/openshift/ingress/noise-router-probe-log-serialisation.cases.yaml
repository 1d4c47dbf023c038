format: 1
cases:
  - name: the logging error
    expect: match
    origin: constructed
    version: 4.15.2
    logs:
      openshift-ingress/router-default-5b8d7c6f9-h2j6k/router: |
        [4m ago] "msg"="probe succeeded" "response"="<internal error: json: unsupported type: func() (io.ReadCloser, error)>"
  - name: a failed probe
    expect: silent
    origin: constructed
    version: 4.15.2
    logs:
      openshift-ingress/router-default-5b8d7c6f9-h2j6k/router: |
        [4m ago] healthz.go:261] backend-http check failed: healthz
