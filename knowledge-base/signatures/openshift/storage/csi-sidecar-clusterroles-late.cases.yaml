format: 1
cases:
  - name: the attacher role
    expect: match
    origin: constructed
    version: 4.13.4
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: storage
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                AWSEBSCSIDriverOperatorCRDegraded: "rbac/main_attacher_binding.yaml" (string): clusterroles.rbac.authorization.k8s.io
                "openshift-csi-main-attacher-role" not found
              lastTransitionTime: 2h ago
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: another role
    expect: silent
    origin: constructed
    version: 4.13.4
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: storage
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: clusterroles.rbac.authorization.k8s.io "vendor-role" not found
              lastTransitionTime: 2h ago
    also: [operator-unavailable-or-degraded, update-risk-exposure]
