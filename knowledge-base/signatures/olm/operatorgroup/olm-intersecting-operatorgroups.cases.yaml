format: 1
cases:
  - name: a second install
    expect: match
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: InterOperatorGroupOwnerConflict
          message: intersecting operatorgroups provide the same apis
    also: csv-not-succeeded
  - name: a copy
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: Copied
          message: intersecting operatorgroups provide the same apis
  - name: a clash within the namespace
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: OwnerConflict
          message: conflicting CRD owner in namespace
    also: csv-not-succeeded
