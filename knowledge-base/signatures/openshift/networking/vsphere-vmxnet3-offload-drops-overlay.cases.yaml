format: 1
cases:
  - name: timeouts on vSphere
    expect: match
    origin: constructed
    version: 4.7.4
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: authentication
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                OAuthServiceEndpointsCheckEndpointAccessibleControllerDegraded: Get "https://10.129.0.31:6443/healthz":
                dial tcp 10.129.0.31:6443: i/o timeout
              lastTransitionTime: 2h ago
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status:
          platform: VSphere
          platformStatus: {type: VSphere}
      - kind: Node
        name: master-0
        status:
          conditions:
            - {type: Ready, status: 'True', lastTransitionTime: 3h ago}
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: timeouts on AWS
    expect: silent
    origin: constructed
    version: 4.7.4
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: authentication
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                OAuthServiceEndpointsCheckEndpointAccessibleControllerDegraded: Get "https://10.129.0.31:6443/healthz":
                dial tcp 10.129.0.31:6443: i/o timeout
              lastTransitionTime: 2h ago
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status:
          platform: AWS
          platformStatus: {type: AWS}
    also: operator-unavailable-or-degraded
