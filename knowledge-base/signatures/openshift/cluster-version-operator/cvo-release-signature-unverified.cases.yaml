format: 1
cases:
  - name: no signature is found
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.15.9'}
          history: [{version: '4.15.9', state: Completed, startedTime: 31d ago, completionTime: 30d ago}]
          conditions:
            - type: ReleaseAccepted
              status: 'False'
              reason: RetrievePayload
              message: 'Retrieving payload failed version="4.15.12" image="mirror.example.com/release@sha256:4d1c9a07" failure=The
                update cannot be verified: unable to verify sha256:4d1c9a07 against keyrings: verifier-public-key-redhat'
              lastTransitionTime: 2h ago
    also: release-not-accepted
  - name: the update was forced
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.15.12'}
          history: [{version: '4.15.12', state: Completed, startedTime: 31d ago, completionTime: 30d ago}]
          conditions:
            - type: ReleaseAccepted
              status: 'True'
              reason: PayloadLoaded
              message: 'Payload loaded, continuing anyway: The update cannot be verified: unable to verify sha256:4d1c9a07
                against keyrings: verifier-public-key-redhat'
              lastTransitionTime: 2h ago
