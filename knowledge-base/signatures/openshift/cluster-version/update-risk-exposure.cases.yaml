format: 1
cases:
  - name: an exposed release on AWS
    expect: match
    origin: constructed
    version: 4.14.8
    objects:
      - {kind: Infrastructure.config.openshift.io, name: cluster, status: {platform: AWS, platformStatus: {type: AWS}}}
    severity: info
    mentions: AWSECRLegacyCredProvider
  - name: the same release on another platform
    expect: silent
    origin: constructed
    version: 4.14.8
    objects:
      - {kind: Infrastructure.config.openshift.io, name: cluster, status: {platform: GCP, platformStatus: {type: GCP}}}
  - name: an update that is under way, with a risk of that step
    expect: match
    origin: constructed
    objects:
      - &vsphere {kind: Infrastructure.config.openshift.io, name: cluster, status: {platformStatus: {type: VSphere}}}
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.2}
          history:
            - {state: Partial, version: 4.19.2, startedTime: 20m ago}
            - &before {state: Completed, version: 4.18.20, startedTime: 31d ago, completionTime: 30d ago}
    mentions: VSphereStorageMountIssues
  - name: the same update has finished
    expect: silent
    origin: constructed
    objects:
      - *vsphere
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.19.2}
          history: [{state: Completed, version: 4.19.2, startedTime: 3d ago, completionTime: 2d ago}, *before]
