format: 1
cases:
  - name: a short name
    expect: match
    origin: constructed
    version: '4.21.0'
    objects:
      - kind: Pod
        name: shop/cache-0
        spec: {nodeName: worker-1, containers: [{name: app, image: 'redis:7'}]}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ImageInspectError
                  message: 'Failed to inspect image "": rpc error: code = Unknown desc = short name mode is enforcing, but
                    image name redis:7 returns ambiguous list'
    mentions: redis:7
    also: update-risk-exposure
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: '4.21.2'
    objects:
      - kind: Pod
        name: shop/cache-0
        spec: {nodeName: worker-1, containers: [{name: app, image: 'redis:7'}]}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state:
                waiting:
                  reason: ImageInspectError
                  message: short name mode is enforcing, but image name redis:7 returns ambiguous list
    also: pod-cannot-start
  - name: the tag does not exist
    expect: silent
    origin: constructed
    version: '4.21.0'
    objects:
      - kind: Pod
        name: shop/cache-0
        spec: {nodeName: worker-1, containers: [{name: app, image: 'redis:77'}]}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: ErrImagePull, message: manifest unknown}}
    also: [pod-cannot-pull-image, update-risk-exposure]
