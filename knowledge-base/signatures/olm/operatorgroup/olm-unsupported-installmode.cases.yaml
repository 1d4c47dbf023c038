format: 1
cases:
  - name: the group targets its own namespace
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: UnsupportedOperatorGroup
          message: OwnNamespace InstallModeType not supported, cannot configure to watch own namespace
    mentions: OwnNamespace
    also: csv-not-succeeded
  - name: mended since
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
              reason: UnsupportedOperatorGroup
              message: OwnNamespace InstallModeType not supported, cannot configure to watch own namespace
