format: 1
cases:
  - name: the release comes from a mirror
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.21.3}
          history:
            - {version: 4.21.3, state: Partial, startedTime: 3h ago}
            - version: 4.20.12
              state: Completed
              startedTime: 331d ago
              completionTime: 330d ago
      - kind: ImageDigestMirrorSet.config.openshift.io
        name: release
        spec:
          imageDigestMirrors:
            - source: quay.io/openshift-release-dev/ocp-release
              mirrors: [mirror.example.com/release]
      - kind: Pod
        name: openshift-cluster-version/version-4.21.3-x7k2p
        spec:
          nodeName: worker-1
          containers:
            - {name: app, image: 'quay.io/openshift-release-dev/ocp-release@sha256:5d59'}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ErrImagePull
                  message: 'SignatureValidationFailed: Source image rejected: A signature was required, but no signature
                    exists'
    confidence: likely
    also: [pod-cannot-pull-image, update-risk-exposure]
  - name: another image is unsigned
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.21.3'}
          history:
            - {version: '4.21.3', state: Partial, startedTime: 3h ago}
            - {version: '4.20.12', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ImageDigestMirrorSet.config.openshift.io
        name: release
        spec:
          imageDigestMirrors: [{source: quay.io/openshift-release-dev/ocp-release, mirrors: [mirror.example.com/release]}]
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/shop/cart:2'}]}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ErrImagePull
                  message: 'SignatureValidationFailed: Source image rejected: A signature was required, but no signature
                    exists'
    also: [pod-cannot-pull-image, update-risk-exposure]
  - name: a release that needs no signature
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.20.15}
          history:
            - {version: 4.20.15, state: Partial, startedTime: 3h ago}
            - version: 4.20.12
              state: Completed
              startedTime: 331d ago
              completionTime: 330d ago
      - kind: ImageDigestMirrorSet.config.openshift.io
        name: release
        spec:
          imageDigestMirrors:
            - source: quay.io/openshift-release-dev/ocp-release
              mirrors: [mirror.example.com/release]
      - kind: Pod
        name: openshift-cluster-version/version-4.20.15-x7k2p
        spec:
          nodeName: worker-1
          containers:
            - {name: app, image: 'quay.io/openshift-release-dev/ocp-release@sha256:5d59'}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ErrImagePull
                  message: 'SignatureValidationFailed: Source image rejected: A signature was required, but no signature
                    exists'
    also: pod-cannot-pull-image
  - name: only other repositories are mirrored
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.21.3}
          history:
            - {version: 4.21.3, state: Partial, startedTime: 3h ago}
            - version: 4.20.12
              state: Completed
              startedTime: 331d ago
              completionTime: 330d ago
      - kind: ImageDigestMirrorSet.config.openshift.io
        name: release
        spec:
          imageDigestMirrors:
            - source: registry.redhat.io
              mirrors: [mirror.example.com/release]
      - kind: Pod
        name: openshift-cluster-version/version-4.21.3-x7k2p
        spec:
          nodeName: worker-1
          containers:
            - {name: app, image: 'quay.io/openshift-release-dev/ocp-release@sha256:5d59'}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ErrImagePull
                  message: 'SignatureValidationFailed: Source image rejected: A signature was required, but no signature
                    exists'
    also: [pod-cannot-pull-image, update-risk-exposure]
  - name: the pull fails for another reason
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.21.3}
          history:
            - {version: 4.21.3, state: Partial, startedTime: 3h ago}
            - version: 4.20.12
              state: Completed
              startedTime: 331d ago
              completionTime: 330d ago
      - kind: ImageDigestMirrorSet.config.openshift.io
        name: release
        spec:
          imageDigestMirrors:
            - source: quay.io/openshift-release-dev/ocp-release
              mirrors: [mirror.example.com/release]
      - kind: Pod
        name: openshift-cluster-version/version-4.21.3-x7k2p
        spec:
          nodeName: worker-1
          containers:
            - {name: app, image: 'quay.io/openshift-release-dev/ocp-release@sha256:5d59'}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting: {reason: ErrImagePull, message: manifest unknown}
    also: [pod-cannot-pull-image, update-risk-exposure]
