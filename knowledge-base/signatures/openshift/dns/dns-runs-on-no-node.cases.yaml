format: 1
cases:
  - name: it is placed on nodes that do not exist
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: DaemonSet.apps, name: openshift-dns/dns-default, status: {desiredNumberScheduled: 0}}
    severity: critical
  - name: it runs on three
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: DaemonSet.apps, name: openshift-dns/dns-default, status: {desiredNumberScheduled: 3, numberReady: 3}}
