format: 1
cases:
  - name: only a namespace was gathered
    expect: match
    origin: constructed
    objects:
      - &pod
        kind: Pod
        name: shop/cart-0
        spec: {nodeName: worker-1}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 2m ago}, {type: ContainersReady, status: "True"}]
    severity: warning
    mentions: Node worker-1
    also: pod-not-ready
  - name: the node is there to speak for itself
    expect: silent
    origin: constructed
    objects: [*pod, {kind: Node, name: worker-1, status: {conditions: [{type: Ready, status: "True"}]}}]
    also: pod-not-ready
  - name: the pod's own probe fails
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: worker-1}
        status: {phase: Running, conditions: [{type: Ready, status: "False"}, {type: ContainersReady, status: "False"}]}
    also: pod-not-ready
  - name: nodes are being rebooted for a new configuration
    expect: match
    origin: constructed
    objects:
      - *pod
      - &updating
        kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status: {conditions: [{type: Updating, status: "True", lastTransitionTime: 50m ago}]}
    severity: info
    also: [pod-not-ready, pool-updating]
  - name: it has been gone for longer than a reboot takes
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {nodeName: worker-1}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 40m ago}, {type: ContainersReady, status: "True"}]
      - *updating
    severity: warning
    confidence: likely
    also: [pod-not-ready, pool-updating]
