format: 1
cases:
  - name: before 4.10
    expect: match
    origin: constructed
    version: 4.8.20
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: image-registry
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
  - name: a release that retries
    expect: silent
    origin: constructed
    version: 4.14.3
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: image-registry
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'ImagePrunerDegraded: Job has reached the specified backoff limit'
              lastTransitionTime: 2h ago
    also: operator-unavailable-or-degraded
