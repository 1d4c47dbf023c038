format: 1
cases:
  - name: the route has no TLS
    expect: match
    origin: constructed
    version: 4.7.0
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: ingress
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                Some ingresscontrollers are degraded: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures:
                Canary route checks for the default ingress controller are failing)
              lastTransitionTime: 2h ago
      - kind: Route.route.openshift.io
        name: openshift-ingress-canary/canary
        spec:
          host: canary.apps.example.com
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator: |
        [4m ago] INFO operator.canary_controller started
    also: operator-unavailable-or-degraded
  - name: the route has TLS
    expect: silent
    origin: constructed
    version: 4.7.0
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: ingress
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                Some ingresscontrollers are degraded: CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures:
                Canary route checks for the default ingress controller are failing)
              lastTransitionTime: 2h ago
      - kind: Route.route.openshift.io
        name: openshift-ingress-canary/canary
        spec:
          tls: {termination: edge}
    also: operator-unavailable-or-degraded
