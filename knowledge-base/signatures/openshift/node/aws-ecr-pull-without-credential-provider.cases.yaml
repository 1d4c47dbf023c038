format: 1
cases:
  - name: the pod relies on the node role
    expect: match
    origin: constructed
    version: '4.14.6'
    objects:
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: AWS, platformStatus: {type: AWS}}
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: '123456789012.dkr.ecr.eu-west-1.amazonaws.com/cart:2'}]
          imagePullSecrets: [{name: default-dockercfg-x7k2p}]
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling image}}
    also: [pod-cannot-pull-image, update-risk-exposure]
  - name: the pod has its own secret
    expect: silent
    origin: constructed
    version: '4.14.6'
    objects:
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: AWS, platformStatus: {type: AWS}}
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: '123456789012.dkr.ecr.eu-west-1.amazonaws.com/cart:2'}]
          imagePullSecrets: [{name: ecr-login}]
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling image}}
    also: [pod-cannot-pull-image, update-risk-exposure]
  - name: the tag does not exist
    expect: silent
    origin: constructed
    version: '4.14.6'
    objects:
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: AWS, platformStatus: {type: AWS}}
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: '123456789012.dkr.ecr.eu-west-1.amazonaws.com/cart:2'}]
          imagePullSecrets: [{name: default-dockercfg-x7k2p}]
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: ImagePullBackOff, message: manifest unknown}}
    also: [pod-cannot-pull-image, update-risk-exposure]
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: '4.14.11'
    objects:
      - kind: Infrastructure.config.openshift.io
        name: cluster
        status: {platform: AWS, platformStatus: {type: AWS}}
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: '123456789012.dkr.ecr.eu-west-1.amazonaws.com/cart:2'}]
          imagePullSecrets: [{name: default-dockercfg-x7k2p}]
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling image}}
    also: pod-cannot-pull-image
