format: 1
cases:
  - name: a member takes most of a second
    expect: match
    origin: constructed
    files:
      etcd_info/endpoint_health.json: >-
        [{"endpoint":"https://192.0.2.10:2379","health":true,"took":"812.409113ms"},
        {"endpoint":"unixs://192.0.2.10:0","health":false,"took":"5.0003s"}]
    mentions: 812.409113ms
  - name: only the socket that never answers is slow
    expect: silent
    origin: constructed
    files:
      etcd_info/endpoint_health.json: >-
        [{"endpoint":"https://192.0.2.10:2379","health":true,"took":"22.086528ms"},
        {"endpoint":"unixs://192.0.2.10:0","health":false,"took":"5.0003s"}]
