format: 1
cases:
  - name: the plan waits
    expect: match
    origin: constructed
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Installing
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallCheckFailed
              message: no operator group found that is managing this namespace
      - kind: Subscription.operators.coreos.com
        name: shop/widgets
        spec:
          name: widgets
          source: partner-index
          sourceNamespace: openshift-marketplace
        status: {}
    listed: [OperatorGroup.operators.coreos.com/shop]
    mentions: shop has no OperatorGroup
  - name: only the log shows it
    expect: match
    origin: constructed
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-6d8f7b9c5-x4k2p/catalog-operator: |
        [1m ago x9] E0601 11:59:00.000000 1 queueinformer_operator.go:319] sync {"update" "shop/install-7xk2p"} failed: no operator group found that is managing this namespace
    mentions: shop has no OperatorGroup
  - name: the group has been created since
    expect: silent
    origin: constructed
    objects: [{kind: OperatorGroup.operators.coreos.com, name: shop/main}]
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-6d8f7b9c5-x4k2p/catalog-operator: |
        [1m ago x9] E0601 11:59:00.000000 1 queueinformer_operator.go:319] sync {"update" "shop/install-7xk2p"} failed: no operator group found that is managing this namespace
