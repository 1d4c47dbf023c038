format: 1
cases:
  - name: the older wording
    expect: match
    origin: constructed
    version: 4.14.20
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: operator-lifecycle-manager
        status:
          conditions:
            - {type: Available, status: 'True'}
            - type: Upgradeable
              status: 'False'
              reason: IncompatibleOperatorsInstalled
              message: >-
                ClusterServiceVersions blocking cluster upgrade: shop/widgets.v1.4.0 is incompatible with OpenShift
                minor versions greater than 4.14
    mentions: widgets.v1.4.0 in shop
    also: operator-not-upgradeable
  - name: the newer wording
    expect: match
    origin: constructed
    version: 4.18.5
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: operator-lifecycle-manager
        status:
          conditions:
            - {type: Available, status: 'True'}
            - type: Upgradeable
              status: 'False'
              reason: IncompatibleOperatorsInstalled
              message: |-
                ClusterServiceVersions blocking minor version upgrades to 4.19.0 or higher:
                - maximum supported OCP version for shop/widgets.v1.4.0 is 4.18
    mentions: up to 4.18
    also: [operator-not-upgradeable, update-risk-exposure]
  - name: nothing blocks
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: operator-lifecycle-manager
        status:
          conditions: [{type: Available, status: 'True'}, {type: Upgradeable, status: 'True'}]
