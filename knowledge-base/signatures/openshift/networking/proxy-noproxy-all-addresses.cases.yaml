format: 1
cases:
  - name: all addresses
    expect: match
    origin: constructed
    version: 4.13.4
    objects:
      - kind: Proxy.config.openshift.io
        name: cluster
        status:
          noProxy: .cluster.local,.svc,0.0.0.0/0,localhost
    also: update-risk-exposure
  - name: an ordinary block
    expect: silent
    origin: constructed
    version: 4.13.4
    objects:
      - kind: Proxy.config.openshift.io
        name: cluster
        status:
          noProxy: .cluster.local,.svc,10.0.0.0/16,localhost
    also: update-risk-exposure
