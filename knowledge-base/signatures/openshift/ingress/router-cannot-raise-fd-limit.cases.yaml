format: 1
cases:
  - name: the alert
    expect: match
    origin: constructed
    version: 4.14.0
    logs:
      openshift-ingress/router-default-5b8d7c6f9-h2j6k/router: |
        [4m ago] [ALERT] (18) : [/usr/sbin/haproxy.main()] Cannot raise FD limit to 4000237, limit is 1048576.
    mentions: '4000237'
  - name: only a warning
    expect: silent
    origin: constructed
    version: 4.14.0
    logs:
      openshift-ingress/router-default-5b8d7c6f9-h2j6k/router: |
        [4m ago] [WARNING] (18) : [/usr/sbin/haproxy.main()] Cannot raise FD limit to 4000237, limit is 1048576.
