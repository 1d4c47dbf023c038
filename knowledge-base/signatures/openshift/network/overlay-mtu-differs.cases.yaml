format: 1
cases:
  - name: the field was simply edited
    expect: match
    origin: constructed
    objects:
      - &config {kind: Network.config.openshift.io, name: cluster, status: {clusterNetworkMTU: 1400}}
      - {kind: Network.operator.openshift.io, name: cluster, spec: {defaultNetwork: {ovnKubernetesConfig: {mtu: 8900}}}}
  - name: they agree
    expect: silent
    origin: constructed
    objects:
      - *config
      - {kind: Network.operator.openshift.io, name: cluster, spec: {defaultNetwork: {ovnKubernetesConfig: {mtu: 1400}}}}
