format: 1
cases:
  - name: the policy rejects the image
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.19.14'}
          history:
            - {version: '4.19.14', state: Partial, startedTime: 3h ago}
            - {version: '4.19.11', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to update OS from local storage: registry.example.com/art@sha256:7c1e:
            error running rpm-ostree rebase --experimental ostree-unverified-image:containers-storage:registry.example.com/art@sha256:7c1e:
            error: Creating importer: image is rejected by policy'
    also: node-config-degraded
  - name: the disk is full
    expect: silent
    origin: constructed
    version: '4.19.14'
    objects:
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to update OS from local storage: registry.example.com/art@sha256:7c1e:
            error running rpm-ostree rebase --experimental ostree-unverified-image:containers-storage:registry.example.com/art@sha256:7c1e:
            No space left on device'
    also: node-config-degraded
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: '4.19.16'
    objects:
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'failed to update OS from local storage: registry.example.com/art@sha256:7c1e:
            error running rpm-ostree rebase --experimental ostree-unverified-image:containers-storage:registry.example.com/art@sha256:7c1e:
            image is rejected by policy'
    also: node-config-degraded
