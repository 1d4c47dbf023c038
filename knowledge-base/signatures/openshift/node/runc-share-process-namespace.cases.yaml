format: 1
cases:
  - name: on an affected release
    expect: match
    origin: constructed
    version: '4.18.29'
    objects:
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: 'registry.example.com/shop/cart:2'}]
          shareProcessNamespace: true
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: CreateContainerError, message: container create failed}}
    also: update-risk-exposure
  - name: the pod shares nothing
    expect: silent
    origin: constructed
    version: '4.18.29'
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: worker-1, containers: [{name: app, image: 'registry.example.com/shop/cart:2'}]}
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: CreateContainerError, message: container create failed}}
    also: [pod-cannot-start, update-risk-exposure]
  - name: on an earlier release
    expect: silent
    origin: constructed
    version: '4.18.28'
    objects:
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: 'registry.example.com/shop/cart:2'}]
          shareProcessNamespace: true
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: CreateContainerError, message: container create failed}}
    also: pod-cannot-start
  - name: the nodes run crun
    expect: silent
    origin: constructed
    version: '4.18.29'
    objects:
      - kind: Pod
        name: shop/cart-0
        spec:
          nodeName: worker-1
          containers: [{name: app, image: 'registry.example.com/shop/cart:2'}]
          shareProcessNamespace: true
        status:
          phase: Pending
          containerStatuses:
            - name: app
              ready: false
              state: {waiting: {reason: CreateContainerError, message: container create failed}}
      - kind: ContainerRuntimeConfig.machineconfiguration.openshift.io
        name: crun
        spec: {containerRuntimeConfig: {defaultRuntime: crun}}
    also: [pod-cannot-start, update-risk-exposure]
