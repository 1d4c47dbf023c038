format: 1
cases:
  - name: DNS is placed on nodes that do not exist
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - {kind: DaemonSet.apps, name: openshift-dns/dns-default, status: {desiredNumberScheduled: 0}}
    mentions: selects no node
    severity: critical
  - name: the only router is scaled to zero
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - &router {kind: Deployment.apps, name: openshift-ingress/router-default, spec: {replicas: 0}}
    mentions: is scaled to zero
  - name: another router serves in its place
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - *router
      - {kind: Deployment.apps, name: openshift-ingress/router-edge, spec: {replicas: 2}, status: {readyReplicas: 2}}
      - {kind: DaemonSet.apps, name: openshift-dns/dns-default, status: {desiredNumberScheduled: 3, numberReady: 3}}
