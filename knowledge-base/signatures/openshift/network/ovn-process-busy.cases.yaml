format: 1
cases:
  - name: northd is busy
    expect: match
    origin: constructed
    objects: [&ovn {kind: Network.config.openshift.io, name: cluster, spec: {networkType: OVNKubernetes}, status: {networkType: OVNKubernetes}}]
    files:
      network_logs/ovn_kubernetes_top_pods: |
        POD                  NAME             CPU(cores)   MEMORY(bytes)
        ovnkube-node-5dcx2   northd           998m         912Mi
    mentions: 998m in ovnkube-node-5dcx2
  - name: it is idle
    expect: silent
    origin: constructed
    objects: [*ovn]
    files:
      network_logs/ovn_kubernetes_top_pods: |
        ovnkube-node-5dcx2   northd           2m           1012Mi
