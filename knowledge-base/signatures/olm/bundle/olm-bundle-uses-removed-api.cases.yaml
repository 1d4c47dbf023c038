format: 1
cases:
  - name: a v1beta1 CRD
    expect: match
    origin: constructed
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: >-
                api-server resource not found installing CustomResourceDefinition widgets.example.com: GroupVersionKind
                apiextensions.k8s.io/v1beta1, Kind=CustomResourceDefinition not found on the cluster. This API
                may have been deprecated and removed
    mentions: older than the removal
    also: install-plan-failed
  - name: another failure
    expect: silent
    origin: constructed
    objects:
      - kind: InstallPlan.operators.coreos.com
        name: shop/install-7xk2p
        spec: {clusterServiceVersionNames: [widgets.v1.4.0]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: 'False'
              reason: InstallComponentFailed
              message: "error creating service widgets: the server is currently unable to handle the request"
    also: install-plan-failed
