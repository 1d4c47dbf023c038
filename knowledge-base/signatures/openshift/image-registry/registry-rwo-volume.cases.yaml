format: 1
cases:
  - name: two replicas
    expect: match
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: image-registry
        status:
          conditions:
            - type: Progressing
              status: 'True'
              message: >-
                Unable to apply resources: unable to sync storage configuration: cannot use ReadWriteOnce access mode
                with more than one replica of the image registry
              lastTransitionTime: 2h ago
  - name: two back ends
    expect: silent
    origin: constructed
    version: 4.16.9
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: image-registry
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: >-
                Unable to apply resources: unable to sync storage configuration: exactly one storage type should be
                configured at the same time, got 2: [EmptyDir PVC]
              lastTransitionTime: 2h ago
    also: [operator-unavailable-or-degraded, registry-two-storage-types]
