format: 1
cases:
  - name: during an update
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.15.12'}
          history:
            - {version: '4.15.12', state: Partial, startedTime: 3h ago}
            - {version: '4.15.9', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: MultipleVersions
        message: 'multiple versions found, probably in transition: registry.example.com/art@sha256:1f0c,registry.example.com/art@sha256:9be2'
        count: 12
        type: Normal
  - name: a month after the update
    expect: silent
    origin: constructed
    version: '4.15.12'
    events:
      - about: Deployment.apps/openshift-etcd-operator/etcd-operator
        reason: MultipleVersions
        message: 'multiple versions found, probably in transition: registry.example.com/art@sha256:1f0c,registry.example.com/art@sha256:9be2'
        count: 12
        type: Normal
