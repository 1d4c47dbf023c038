format: 1
cases:
  - name: the Job timed out
    expect: match
    origin: constructed
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/widgets
        spec:
          name: widgets
          source: partner-index
          sourceNamespace: openshift-marketplace
        status:
          conditions:
            - type: BundleUnpackFailed
              status: 'True'
              reason: BundleUnpackFailed
              message: >-
                bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified
                deadline
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
    mentions: DeadlineExceeded
    also: subscription-failing
  - name: on the InstallPlan
    expect: match
    origin: constructed
    version: 4.10.20
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallCheckFailed
              message: >-
                Bundle unpacking failed. Reason: DeadlineExceeded, and Message: Job was active longer than specified
                deadline
    also: install-plan-failed
  - name: still at work
    expect: silent
    origin: constructed
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/widgets
        spec:
          name: widgets
          source: partner-index
          sourceNamespace: openshift-marketplace
        status:
          conditions: [{type: BundleUnpacking, status: 'True', reason: UnpackingInProgress}]
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
