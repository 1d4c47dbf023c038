format: 1
cases:
  - name: on a node that was lost at the same time
    expect: match
    origin: constructed
    objects:
      - &pod
        kind: Pod
        name: shop/cart-0
        spec: {nodeName: w0}
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
      - {kind: Node, name: w0, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 3h ago}]}}
    root: node-not-ready
    also: node-not-ready
  - name: unready long before its node was lost
    expect: match
    origin: constructed
    objects:
      - *pod
      - {kind: Node, name: w0, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 20m ago}]}}
    root: pod-not-ready
    also: node-not-ready
  - name: only just started
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        metadata: {creationTimestamp: 40s ago}
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: 40s ago}]}
    severity: info
  - name: an old pod has only just turned unready
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: 1m ago}]}}
    severity: warning
  - name: it has finished
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/report-1, status: {phase: Succeeded, conditions: [{type: Ready, status: "False", reason: PodCompleted}]}}
  - name: a batch pod's sidecar is not ready, and only an init container has finished
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/import
        spec: {restartPolicy: Never, initContainers: [{name: migrate}, {name: proxy, restartPolicy: Always}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 2h ago}]
          initContainerStatuses:
            - {name: migrate, ready: true, state: {terminated: {exitCode: 0}}}
            - {name: proxy, ready: false, state: {running: {}}}
          containerStatuses: [{name: main, ready: true, state: {running: {}}}]
    logs: {shop/import/proxy: "[1m ago] no upstream yet"}
    mentions: no upstream yet
    severity: warning
  - name: its readiness probe fails
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app, readinessProbe: {tcpSocket: {port: 80}}}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]
          containerStatuses: [{name: app, ready: false, state: {running: {}}}]
    mentions: The readiness probe of container app fails
  - name: it has no probe to blame
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]
          containerStatuses: [{name: app, ready: false, state: {running: {}}}]
    omits: probe
  - name: a readiness gate is closed
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app}], readinessGates: [{conditionType: example.com/registered}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}, {type: example.com/registered, status: "False", message: no target group}]
          containerStatuses: [{name: app, ready: true, state: {running: {}}}]
    mentions: [the readiness gate example.com/registered is not True, no target group]
    omits: probe
  - name: one container has exited for good, in a pod that a role owns
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        owner: ClusterRole.rbac.authorization.k8s.io/borrowed
        spec: {restartPolicy: Never, containers: [{name: setup}, {name: app}]}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]
          containerStatuses: [{name: setup, ready: false, state: {terminated: {exitCode: 3}}}, {name: app, ready: true, state: {running: {}}}]
    logs:
      shop/cart-0/setup: "Error: the name is in use"
    mentions: [Container setup of cart-0 exited with code 3, "Its log ends with: Error: the name is in use"]
    omits: probe
  - name: its only container has just exited
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        status:
          phase: Running
          conditions: [{type: Ready, status: "False", lastTransitionTime: 1m ago}]
          containerStatuses: [{name: app, ready: false, state: {terminated: {exitCode: 1}}}]
    mentions: The pod has stopped
    omits: The other containers of the pod
