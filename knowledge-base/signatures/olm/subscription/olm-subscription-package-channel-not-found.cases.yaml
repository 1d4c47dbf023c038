format: 1
cases:
  - name: a neighbour shows the error too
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
            - type: ResolutionFailed
              status: 'True'
              reason: ConstraintsNotSatisfiable
              message: >-
                constraints not satisfiable: no operators found in channel stabel of package widgets in the catalog
                referenced by subscription widgets, subscription widgets exists
      - kind: Subscription.operators.coreos.com
        name: shop/gadgets
        spec:
          name: gadgets
          source: partner-index
          sourceNamespace: openshift-marketplace
        status:
          conditions:
            - type: ResolutionFailed
              status: 'True'
              reason: ConstraintsNotSatisfiable
              message: >-
                constraints not satisfiable: no operators found in channel stabel of package widgets in the catalog
                referenced by subscription widgets, subscription widgets exists
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
    mentions: [Subscription widgets, channel stabel]
    also: subscription-failing
  - name: a starting CSV that was pruned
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
            - type: ResolutionFailed
              status: 'True'
              reason: ConstraintsNotSatisfiable
              message: >-
                no operators found with name widgets.v0.9.0 in channel stable of package widgets in the catalog
                referenced by subscription widgets
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
    mentions: widgets.v0.9.0
    also: subscription-failing
  - name: the condition is false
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
          conditions:
            - type: ResolutionFailed
              status: 'False'
              reason: ConstraintsNotSatisfiable
              message: >-
                constraints not satisfiable: no operators found in channel stabel of package widgets in the catalog
                referenced by subscription widgets, subscription widgets exists
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/partner-index
        spec: {sourceType: grpc}
        status: {connectionState: {lastObservedState: READY}}
