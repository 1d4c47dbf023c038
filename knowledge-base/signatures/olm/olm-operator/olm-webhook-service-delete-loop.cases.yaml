format: 1
cases:
  - name: on the CSV
    expect: match
    origin: constructed
    version: 4.9.21
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: InstallComponentFailed
          message: "install strategy failed: could not delete existing service widgets-service"
    mentions: [widgets-service, BZ-2073967]
    also: csv-not-succeeded
  - name: a later release, where the failure is real
    expect: silent
    origin: constructed
    version: 4.16.4
    objects:
      - kind: ClusterServiceVersion.operators.coreos.com
        name: shop/widgets.v1.4.0
        status:
          phase: Failed
          reason: InstallComponentFailed
          message: "install strategy failed: could not delete existing service widgets-service"
    also: csv-not-succeeded
