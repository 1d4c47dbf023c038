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
