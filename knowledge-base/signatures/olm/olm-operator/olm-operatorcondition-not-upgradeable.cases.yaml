format: 1
cases:
  - name: for hours
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Pending
          reason: OperatorConditionNotUpgradeable
          message: "operator is not upgradeable: The operator is not upgradeable: a data migration is running"
          lastTransitionTime: 5h ago
    severity: warning
    also: csv-not-succeeded
  - name: for a moment
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Pending
          reason: OperatorConditionNotUpgradeable
          message: "operator is not upgradeable: The operator is not upgradeable: a data migration is running"
          lastTransitionTime: 2m ago
    severity: info
    also: csv-not-succeeded
  - name: it went through
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Succeeded
          reason: InstallSucceeded
          conditions:
            - phase: Failed
              reason: OperatorConditionNotUpgradeable
              message: "operator is not upgradeable: The operator is not upgradeable: a data migration is running"
