format: 1
cases:
  - name: the API is out of reach
    expect: match
    origin: constructed
    logs:
      openshift-sdn/sdn-x7k2p/sdn: |
        [26m ago x25] E0601 reflector.go:138] Failed to watch *v1.Service: dial tcp 192.0.2.5:6443: i/o timeout
  - name: an API server restarted
    expect: silent
    origin: constructed
    logs:
      openshift-sdn/sdn-x7k2p/sdn: |
        [26m ago x3] E0601 reflector.go:138] Failed to watch *v1.Service: dial tcp 192.0.2.5:6443: connect: connection refused
  - name: any program can fail to connect
    expect: silent
    origin: constructed
    text: "error: dial tcp 172.30.12.9:5000: connect: connection refused"
    also: pasted-error
