format: 1
cases:
  - name: the controller hangs
    expect: match
    origin: constructed
    objects:
      - &lease
        kind: Lease.coordination.k8s.io
        name: openshift-machine-api/controller-leader
        spec: {holderIdentity: controller-0_5f1c, leaseDurationSeconds: 137, renewTime: 2h ago}
      - &pod
        kind: Pod
        name: openshift-machine-api/controller-0
        spec: {nodeName: master-0}
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: main, ready: true, state: {running: {startedAt: 3d ago}}}]
    confidence: likely
    mentions: controller-0 is running
  - name: the clock of its node is behind
    expect: match
    origin: constructed
    objects:
      - *lease
      - *pod
      - {kind: Node, name: master-0, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
      - {kind: Lease.coordination.k8s.io, name: kube-node-lease/master-0, spec: {renewTime: 2h ago}}
      - {kind: Lease.coordination.k8s.io, name: kube-node-lease/master-1, spec: {renewTime: 4s ago}}
    root: node-heartbeat-old
    also: node-heartbeat-old
  - name: the Lease was left by a pod that is gone
    expect: silent
    origin: constructed
    objects: [*lease]
  - name: it is renewed
    expect: silent
    origin: constructed
    objects:
      - *pod
      - kind: Lease.coordination.k8s.io
        name: openshift-machine-api/controller-leader
        spec: {holderIdentity: controller-0_5f1c, leaseDurationSeconds: 137, renewTime: 20s ago}
