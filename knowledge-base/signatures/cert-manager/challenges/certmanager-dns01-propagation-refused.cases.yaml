format: 1
cases:
  - name: for fifty minutes
    expect: match
    origin: constructed
    logs:
      cert-manager/cert-manager-6d8f7b9c5-x4k2p/cert-manager-controller: |
        [50m ago x4] E0601 sync.go:190] "propagation check failed" err="NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com." type="DNS-01"
        [25m ago x4] E0601 sync.go:190] "propagation check failed" err="NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com." type="DNS-01"
        [1m ago x4] E0601 sync.go:190] "propagation check failed" err="NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com." type="DNS-01"
    severity: warning
  - name: a new challenge
    expect: silent
    origin: constructed
    logs:
      cert-manager/cert-manager-6d8f7b9c5-x4k2p/cert-manager-controller: |
        [5m ago x2] E0601 sync.go:190] "propagation check failed" err="NS ns1.example.com.:53 returned REFUSED for _acme-challenge.shop.example.com." type="DNS-01"
  - name: an HTTP challenge
    expect: silent
    origin: constructed
    logs:
      cert-manager/cert-manager-6d8f7b9c5-x4k2p/cert-manager-controller: |
        [50m ago x4] "propagation check failed" err="wrong status code '404'" type="HTTP-01"
        [25m ago x4] "propagation check failed" err="wrong status code '404'" type="HTTP-01"
        [1m ago x4] "propagation check failed" err="wrong status code '404'" type="HTTP-01"
