format: 1
cases:
  - name: the group came a little later
    expect: match
    origin: constructed
    version: 4.8.2
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        metadata: {creationTimestamp: 61m ago}
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallCheckFailed
              message: no operator group found that is managing this namespace
      - kind: OperatorGroup.operators.coreos.com
        name: shop/main
        metadata: {creationTimestamp: 60m ago}
    also: install-plan-failed
  - name: there is still none
    expect: silent
    origin: constructed
    version: 4.8.2
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        metadata: {creationTimestamp: 61m ago}
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallCheckFailed
              message: no operator group found that is managing this namespace
    listed: [OperatorGroup.operators.coreos.com/shop]
    also: [install-plan-failed, olm-no-operatorgroup]
