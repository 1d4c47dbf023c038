format: 1
cases:
  - name: the issuer is not trusted
    expect: match
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: authentication
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                OAuthServerConfigObservationDegraded: failed to apply IDP corp-sso config: x509: certificate signed
                by unknown authority
              lastTransitionTime: 2h ago
    mentions: corp-sso
    also: operator-unavailable-or-degraded
  - name: another fault
    expect: silent
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: authentication
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'OAuthServerDeploymentDegraded: 1 of 3 requested instances are unavailable'
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
