format: 1
cases:
  - name: two workloads need the same folder
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/scan
        spec: {nodeName: w0}
        status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
      - kind: Pod
        name: shop/probe
        spec: {nodeName: w0}
        status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
    events:
      - {about: Pod/shop/scan, reason: FailedMount, message: "MountVolume.SetUp failed for volume data : hostPath type check failed: /srv/data is not a directory", count: 80, last: 3m ago}
      - {about: Pod/shop/probe, reason: FailedMount, message: "MountVolume.SetUp failed for volume data : hostPath type check failed: /srv/data is not a directory", count: 80, last: 3m ago}
      - {about: Pod/shop/scan, reason: FailedMount, message: "Unable to attach or mount volumes: unmounted volumes=[data]: timed out waiting for the condition", count: 80, last: 1m ago}
    mentions: Pods need /srv/data
    severity: warning
  - name: while the cluster is being installed
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/scan
        spec: {nodeName: w0}
        status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {desired: {version: 4.16.3}, history: [{state: Partial, version: 4.16.3, startedTime: 20m ago}]}
    events:
      - {about: Pod/shop/scan, reason: FailedMount, message: "MountVolume.SetUp failed for volume data : hostPath type check failed: /srv/data is not a directory", count: 80, last: 3m ago}
    severity: info
    also: pod-cannot-start
  - name: the folder has been made since
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/scan
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    events:
      - {about: Pod/shop/scan, reason: FailedMount, message: "MountVolume.SetUp failed for volume data : hostPath type check failed: /srv/data is not a directory", count: 80, last: 20m ago}
