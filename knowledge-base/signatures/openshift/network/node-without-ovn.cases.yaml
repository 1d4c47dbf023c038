format: 1
cases:
  - name: one node got no subnet
    expect: match
    origin: constructed
    objects:
      - &network {kind: Network.config.openshift.io, name: cluster, spec: {networkType: OVNKubernetes}, status: {networkType: OVNKubernetes}}
      - &served {kind: Node, name: compute-4, labels: {kubernetes.io/os: linux}, annotations: {k8s.ovn.org/node-subnets: "{}"}}
      - {kind: Node, name: compute-5, labels: {kubernetes.io/os: linux}}
    mentions: compute-5 has no OVN subnet
  - name: a Windows node needs none
    expect: silent
    origin: constructed
    objects: [*network, *served, {kind: Node, name: win-0, labels: {kubernetes.io/os: windows}}]
