format: 1
cases:
  - name: the server is silent
    expect: match
    origin: constructed
    logs:
      openshift-dns/dns-default-x7k2p/dns: |
        [26m ago x25] [ERROR] plugin/errors: 2 git.example.com. A: read udp 10.128.2.5:41822->192.0.2.53:53: i/o timeout
    severity: warning
    mentions: name server 192.0.2.53:53
  - name: a lost packet now and then
    expect: silent
    origin: constructed
    logs:
      openshift-dns/dns-default-x7k2p/dns: |
        [26m ago x3] [ERROR] plugin/errors: 2 git.example.com. A: read udp 10.128.2.5:41822->192.0.2.53:53: i/o timeout
