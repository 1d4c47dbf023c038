format: 1
cases:
  - name: an agent's constraint has caught an operator
    expect: match
    origin: constructed
    objects:
      - {kind: SecurityContextConstraints.security.openshift.io, name: vendor-agent, priority: 20}
      - {kind: Pod, name: openshift-dns-operator/dns-operator-6d5f9c7b8-x2x9q, annotations: {openshift.io/scc: vendor-agent}}
    mentions: openshift-dns-operator/dns-operator
  - name: it has no priority
    expect: silent
    origin: constructed
    objects:
      - {kind: SecurityContextConstraints.security.openshift.io, name: vendor-agent, priority: null}
