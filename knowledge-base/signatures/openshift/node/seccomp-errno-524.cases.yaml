format: 1
cases:
  - name: on 4.13
    expect: match
    origin: constructed
    version: '4.13.6'
    objects:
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
                  reason: CreateContainerError
                  message: 'container create failed: runc create failed: unable to start container process: unable to init
                    seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524'
      - {kind: Node, name: worker-1, labels: {kubernetes.io/arch: amd64}}
    mentions: node/worker-1
    also: update-risk-exposure
  - name: only in the journal
    expect: match
    origin: constructed
    version: '4.13.6'
    logs:
      journal/worker-1/crio: |
        [10m ago x8] level=error msg="Container creation error: error loading seccomp filter into kernel: error loading seccomp filter: errno 524"
    mentions: node/worker-1
    also: update-risk-exposure
  - name: on arm64 and 4.11
    expect: silent
    origin: constructed
    version: '4.11.12'
    objects:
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
                  reason: CreateContainerError
                  message: 'container create failed: runc create failed: unable to start container process: unable to init
                    seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524'
      - {kind: Node, name: worker-1, labels: {kubernetes.io/arch: arm64}}
    also: [seccomp-errno-524-arm64, update-risk-exposure]
