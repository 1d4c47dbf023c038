format: 1
cases:
  - name: the warning
    expect: match
    origin: constructed
    version: 4.13.6
    logs:
      openshift-dns-operator/dns-operator-9b7c8d6f5-c4n7j/dns-operator: |
        [4m ago] [controller-runtime] log.SetLogger(...) was never called, logs will not be displayed:
    also: update-risk-exposure
  - name: a real error
    expect: silent
    origin: constructed
    version: 4.13.6
    logs:
      openshift-dns-operator/dns-operator-9b7c8d6f5-c4n7j/dns-operator: |
        [4m ago] level=error msg="failed to reconcile request /default"
    also: update-risk-exposure
