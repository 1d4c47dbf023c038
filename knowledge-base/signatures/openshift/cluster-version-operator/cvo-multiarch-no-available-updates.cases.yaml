format: 1
cases:
  - name: the migration is over
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.18.14'}
          history: [{version: '4.18.14', state: Completed, startedTime: 31d ago, completionTime: 30d ago}]
          availableUpdates: [{version: '4.18.14'}]
          conditions:
            - type: ReleaseAccepted
              status: 'True'
              message: Payload loaded version="4.18.14" image="registry.example.com/release@sha256:78c0475b" architecture="multi"
              lastTransitionTime: 2h ago
        spec: {desiredUpdate: {architecture: Multi, version: '4.18.14'}}
  - name: the migration is pending
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.18.14'}
          history: [{version: '4.18.14', state: Completed, startedTime: 31d ago, completionTime: 30d ago}]
          availableUpdates: [{version: '4.18.14'}]
          conditions:
            - type: ReleaseAccepted
              status: 'True'
              message: Payload loaded version="4.18.14" image="registry.example.com/release@sha256:78c0475b" architecture="amd64"
              lastTransitionTime: 2h ago
        spec: {desiredUpdate: {architecture: Multi, version: '4.18.14'}}
  - name: real updates are offered
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.18.14'}
          history: [{version: '4.18.14', state: Completed, startedTime: 31d ago, completionTime: 30d ago}]
          availableUpdates: [{version: '4.18.15'}]
          conditions:
            - type: ReleaseAccepted
              status: 'True'
              message: Payload loaded version="4.18.14" image="registry.example.com/release@sha256:78c0475b" architecture="Multi"
              lastTransitionTime: 2h ago
        spec: {desiredUpdate: {architecture: Multi, version: '4.18.14'}}
