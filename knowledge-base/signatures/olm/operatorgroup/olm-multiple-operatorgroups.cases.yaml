format: 1
cases:
  - name: two groups
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: TooManyOperatorGroups
          message: csv created in namespace with multiple operatorgroups, can't pick one automatically
      - {kind: OperatorGroup.operators.coreos.com, name: shop/main}
      - {kind: OperatorGroup.operators.coreos.com, name: shop/shop-x7k2p}
    mentions: -n shop
    also: csv-not-succeeded
  - name: only in the CSV's history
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
              reason: TooManyOperatorGroups
              message: csv created in namespace with multiple operatorgroups, can't pick one automatically
      - {kind: OperatorGroup.operators.coreos.com, name: shop/main}
