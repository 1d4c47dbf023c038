format: 1
cases:
  - name: the catalog is down
    expect: match
    origin: constructed
    objects:
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/vendor
        status:
          connectionState: {lastObservedState: TRANSIENT_FAILURE}
    severity: warning
    mentions: olm.catalogSource=vendor
  - name: its pod has just been replaced
    expect: match
    origin: constructed
    objects:
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/vendor
        status:
          connectionState: {lastObservedState: CONNECTING}
      - kind: Pod
        name: openshift-marketplace/vendor-x7k2p
        labels: {olm.catalogSource: vendor}
        metadata: {creationTimestamp: 1m ago}
    severity: info
  - name: it is connected
    expect: silent
    origin: constructed
    objects:
      - kind: CatalogSource.operators.coreos.com
        name: openshift-marketplace/vendor
        status:
          connectionState: {lastObservedState: READY}
