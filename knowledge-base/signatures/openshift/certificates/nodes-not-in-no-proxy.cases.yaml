format: 1
cases:
  - name: a node was added on another subnet
    expect: match
    origin: constructed
    objects:
      - &proxy {kind: Proxy.config.openshift.io, name: cluster, status: {httpsProxy: "http://proxy.example.com", noProxy: ".svc,192.0.2.0/24"}}
      - {kind: Node, name: compute-4, status: {addresses: [{type: InternalIP, address: 198.51.100.4}]}}
    mentions: 198.51.100.4
  - name: the machine network covers it
    expect: silent
    origin: constructed
    objects:
      - *proxy
      - {kind: Node, name: compute-4, status: {addresses: [{type: InternalIP, address: 192.0.2.4}]}}
