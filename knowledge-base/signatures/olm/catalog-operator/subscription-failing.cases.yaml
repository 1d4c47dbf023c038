format: 1
cases:
  - name: another catalog is down
    expect: match
    origin: constructed
    objects:
      - &subscription
        kind: Subscription.operators.coreos.com
        name: shop/cache
        spec: {name: cache, source: redhat-operators, sourceNamespace: openshift-marketplace}
        status:
          conditions:
            - {type: ResolutionFailed, status: "True", message: "failed to list bundles: rpc error: code = Unavailable"}
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/vendor
        status:
          connectionState: {lastObservedState: TRANSIENT_FAILURE}
    root: catalog-source-unreachable
    also: catalog-source-unreachable
  - name: the catalog that is down is private to another namespace
    expect: match
    origin: constructed
    objects:
      - *subscription
      - kind: CatalogSource.operators.coreos.com
        name: lab/vendor
        status:
          connectionState: {lastObservedState: TRANSIENT_FAILURE}
    root: subscription-failing
    also: catalog-source-unreachable
  - name: its catalogs are healthy
    expect: silent
    origin: constructed
    objects:
      - kind: Subscription.operators.coreos.com
        name: shop/cache
        status:
          conditions:
          - {type: CatalogSourcesUnhealthy, status: 'False', lastTransitionTime: 2d ago}
