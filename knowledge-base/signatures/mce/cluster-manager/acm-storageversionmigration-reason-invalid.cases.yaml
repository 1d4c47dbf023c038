format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    operators: {multicluster-engine/multicluster-engine: 2.4.1}
    logs:
      multicluster-engine/cluster-manager-6f7d9c8b5-x2k4q/registration-operator: |
        [2m ago x6] E0601 11:58:00.000000 1 base_controller.go:270] "CRDMigrationController" controller failed to sync "cluster-manager", err: ClusterManager.operator.open-cluster-management.io "cluster-manager" is invalid: status.conditions[4].reason: Invalid value: "StorageVersionMigration Failed. ": status.conditions[4].reason in body should match
  - name: another error of that controller
    expect: silent
    origin: constructed
    operators: {multicluster-engine/multicluster-engine: 2.4.1}
    logs:
      multicluster-engine/cluster-manager-6f7d9c8b5-x2k4q/registration-operator: |
        [2m ago x6] "CRDMigrationController" controller failed to sync "cluster-manager", err: context deadline exceeded
  - name: cluster sets really are unreadable
    expect: silent
    origin: constructed
    operators: {multicluster-engine/multicluster-engine: 2.4.1}
    logs:
      multicluster-engine/cluster-manager-6f7d9c8b5-x2k4q/registration-operator: |
        [2m ago x6] E0601 11:58:00.000000 1 base_controller.go:270] "CRDMigrationController" controller failed to sync "cluster-manager", err: ClusterManager.operator.open-cluster-management.io "cluster-manager" is invalid: status.conditions[4].reason: Invalid value: "StorageVersionMigration Failed. ": status.conditions[4].reason in body should match
      multicluster-engine/ocm-controller-6f7d9c8b5-x2k4q/ocm-controller: |
        [2m ago x6] E0601 11:58:00.000000 1 reflector.go:148] Failed to watch *v1beta2.ManagedClusterSet: failed to list *v1beta2.ManagedClusterSet: request to convert CR from an invalid group/version: cluster.open-cluster-management.io/v1beta1
    also: [acm-ocm-controller-clusterset-v1beta1-storage]
