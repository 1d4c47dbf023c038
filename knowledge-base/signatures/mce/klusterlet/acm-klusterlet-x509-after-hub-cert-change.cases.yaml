format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      open-cluster-management-agent/klusterlet-agent-6f7d9c8b5-x2k4q/klusterlet-agent: |
        [2m ago x6] E0601 11:58:00.000000 1 reflector.go:147] Failed to watch *v1.ManagedCluster: failed to list *v1.ManagedCluster: Get "https://api.hub.example.com:6443/apis/cluster.open-cluster-management.io/v1/managedclusters": tls: failed to verify certificate: x509: certificate signed by unknown authority
  - name: it distrusts its own cluster's API
    expect: silent
    origin: constructed
    logs:
      open-cluster-management-agent/klusterlet-agent-6f7d9c8b5-x2k4q/klusterlet-agent: |
        [2m ago x6] E0601 11:58:00.000000 1 reflector.go:147] Failed to watch *v1.ManagedCluster: failed to list *v1.ManagedCluster: Get "https://172.30.0.1:443/apis/cluster.open-cluster-management.io/v1/managedclusters": tls: failed to verify certificate: x509: certificate signed by unknown authority
