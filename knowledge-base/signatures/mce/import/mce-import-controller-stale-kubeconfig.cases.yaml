format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      "multicluster-engine/managedcluster-import-controller-v2-6f7d9c8b5-x2k4q/managedcluster-import-controller": |
        [2m ago x6] ERROR Reconciler error {"controller": "clusterdeployment-controller", "name": "edge-1", "error": "Get \"https://api.edge-1.example.com:6443/api\": x509: certificate signed by unknown authority"}
  - name: another controller
    expect: silent
    origin: constructed
    logs:
      "multicluster-engine/managedcluster-import-controller-v2-6f7d9c8b5-x2k4q/managedcluster-import-controller": |
        [2m ago x6] ERROR Reconciler error {"controller": "autoimport-controller", "name": "edge-1", "error": "Get \"https://api.edge-1.example.com:6443/api\": x509: certificate signed by unknown authority"}
