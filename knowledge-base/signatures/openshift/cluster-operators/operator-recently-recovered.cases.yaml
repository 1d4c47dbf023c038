format: 1
cases:
  - name: it became available ten minutes ago
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: console
        status:
          versions: [{name: operator, version: 4.16.3}]
          relatedObjects: [{group: '', resource: namespaces, name: openshift-console}]
          conditions:
            - {type: Available, status: 'True', lastTransitionTime: 10m ago}
            - {type: Degraded, status: 'False', lastTransitionTime: 9d ago}
            - {type: Progressing, status: 'False', lastTransitionTime: 2m ago}
    mentions: Available=True
  - name: only Progressing changed
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: console
        status:
          versions: [{name: operator, version: 4.16.3}]
          relatedObjects: [{group: '', resource: namespaces, name: openshift-console}]
          conditions:
            - {type: Available, status: 'True', lastTransitionTime: 9d ago}
            - {type: Degraded, status: 'False', lastTransitionTime: 9d ago}
            - {type: Progressing, status: 'False', lastTransitionTime: 2m ago}
