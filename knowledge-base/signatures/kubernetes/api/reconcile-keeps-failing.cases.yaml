format: 1
cases:
  - name: the same error until the gather
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [48m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [32m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [16m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
    mentions: is empty after 3 tries
    severity: warning
  - name: in the form of klog
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [48m ago] E0601 11:00:00.000000 1 controller.go:329] "Reconciler error" err="no such zone" controller="widget" name="first"
        [32m ago] E0601 11:00:00.000000 1 controller.go:329] "Reconciler error" err="no such zone" controller="widget" name="first"
        [16m ago] E0601 11:00:00.000000 1 controller.go:329] "Reconciler error" err="no such zone" controller="widget" name="first"
        [2m ago] E0601 11:00:00.000000 1 controller.go:329] "Reconciler error" err="no such zone" controller="widget" name="first"
    mentions: "with: no such zone"
  - name: it stopped half an hour ago
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [58m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [50m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [40m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [30m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
  - name: a short burst
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [4m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [3m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [1m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
  - name: now and then over days
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [3000m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [2000m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [1000m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
  - name: conflicts, which a retry mends
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [48m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"the object has been modified"}
        [32m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"the object has been modified"}
        [16m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"the object has been modified"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"the object has been modified"}
  - name: while the cluster is being installed
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {desired: {version: 4.16.3}, history: [{state: Partial, version: 4.16.3, startedTime: 20m ago}]}
    logs:
      shop/operator-0/manager: |
        [19m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [12m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [8m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
    severity: info
  - name: the resource that it names says so too
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: Widget.example.com
        name: shop/main-store
        status: {conditions: [{type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [48m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"Widget shop/main-store is broken"}
        [32m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"Widget shop/main-store is broken"}
        [16m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"Widget shop/main-store is broken"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"Widget shop/main-store is broken"}
    root: custom-resource-failing
    also: custom-resource-failing
  - name: another finding is about its pod
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status:
          phase: Running
          conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]
          containerStatuses:
            - {name: manager, ready: true, restartCount: 9, state: {running: {}}, lastState: {terminated: {exitCode: 1, startedAt: 3m ago, finishedAt: 2m ago}}}
    logs:
      shop/operator-0/manager: |
        [48m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [32m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [16m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
        [2m ago] {"level":"error","msg":"Reconciler error","controller":"widget","name":"first","error":"secret \"key\" is empty after 3 tries"}
    also: pod-crash-looping
  - name: its cluster operator finds nothing wrong
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
      - kind: ClusterOperator.config.openshift.io
        name: shop
        status: {relatedObjects: [{resource: namespaces, name: shop}], conditions: [{type: Available, status: "True"}]}
    logs:
      shop/operator-0/manager: |
        [48m ago] "Reconciler error" err="no such zone"
        [32m ago] "Reconciler error" err="no such zone"
        [16m ago] "Reconciler error" err="no such zone"
        [2m ago] "Reconciler error" err="no such zone"
    severity: info
