format: 1
cases:
  - name: the catalog is not there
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
            - type: CatalogSourcesUnhealthy
              status: 'True'
              reason: UnhealthyCatalogSourceFound
              message: targeted catalogsource openshift-marketplace/partner-index missing
            - type: ResolutionFailed
              status: 'True'
              reason: ConstraintsNotSatisfiable
              message: >-
                constraints not satisfiable: no operators found from catalog partner-index in namespace openshift-marketplace
                referenced by subscription widgets, subscription widgets exists
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/other-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
    mentions: partner-index
    also: subscription-failing
  - name: a condition that was left behind
    expect: silent
    origin: constructed
    version: 4.14.8
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/widgets
        spec:
          name: widgets
          source: partner-index
          sourceNamespace: openshift-marketplace
        status:
          installedCSV: widgets.v1.4.0
          conditions:
            - type: ResolutionFailed
              status: 'True'
              reason: ConstraintsNotSatisfiable
              message: >-
                constraints not satisfiable: no operators found from catalog partner-index in namespace openshift-marketplace
                referenced by subscription widgets, subscription widgets exists
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status: {phase: Succeeded}
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
    also: [olm-stale-resolutionfailed-condition, subscription-failing]
