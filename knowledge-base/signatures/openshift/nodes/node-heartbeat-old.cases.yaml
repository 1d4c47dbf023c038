format: 1
cases:
  - name: its clock is behind
    expect: match
    origin: constructed
    objects:
      - &ready {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 9d ago}]}}
      - &old {kind: Lease.coordination.k8s.io, name: kube-node-lease/worker-0, spec: {renewTime: 20m ago}}
      - &fresh {kind: Lease.coordination.k8s.io, name: kube-node-lease/worker-1, spec: {renewTime: 4s ago}}
    mentions: Node worker-0
  - name: the controller manager is down
    expect: match
    origin: constructed
    objects: [*ready, *old, *fresh, {kind: Lease.coordination.k8s.io, name: kube-system/kube-controller-manager, spec: {renewTime: 40m ago}}]
    root: control-plane-component-down
    also: control-plane-component-down
  - name: the node is known to be lost
    expect: silent
    origin: constructed
    objects: [*old, *fresh, {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 19m ago}]}}]
    also: node-not-ready
  - name: all are old
    expect: silent
    origin: constructed
    objects: [*ready, *old]
