format: 1
cases:
  - name: its volume is still attached to a lost node
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/db-0
        spec: {nodeName: w1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: 30m ago}]}
      - {kind: PersistentVolumeClaim, name: shop/data, spec: {volumeName: pv1}, status: {phase: Bound}}
      - {kind: PersistentVolume, name: pv1, status: {phase: Bound}}
      - {kind: VolumeAttachment.storage.k8s.io, name: csi-1, spec: {nodeName: w0, source: {persistentVolumeName: pv1}}, status: {attached: true}}
      - {kind: Node, name: w0, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 40m ago}]}}
    root: node-not-ready
    also: node-not-ready
  - name: it is running
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/db-0, spec: {nodeName: w1}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  - name: the newest event only says that the kubelet gave up waiting
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/scan
        spec: {nodeName: w0}
        status: {phase: Pending, conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
    events:
      - {about: Pod/shop/scan, reason: FailedMount, message: "MountVolume.SetUp failed for volume data : mount.nfs: access denied by server", count: 80, last: 4m ago}
      - {about: Pod/shop/scan, reason: FailedMount, message: "Unable to attach or mount volumes: unmounted volumes=[data]: timed out waiting for the condition", count: 80, last: 1m ago}
    mentions: access denied by server
    omits: timed out waiting
