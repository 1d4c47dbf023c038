format: 1
cases:
  - name: one has another kernel
    expect: match
    origin: constructed
    objects:
      - &pool {kind: MachineConfigPool.machineconfiguration.openshift.io, name: worker, spec: {nodeSelector: {}}, status: {conditions: [{type: Updated, status: "True", lastTransitionTime: 2d ago}]}}
      - &node {kind: Node, name: compute-4, status: {nodeInfo: {kernelVersion: 5.14.0-427.el9.x86_64}}}
      - {kind: Node, name: compute-5, status: {nodeInfo: {kernelVersion: 5.14.0-284.el9.x86_64}}}
  - name: only the architecture differs
    expect: silent
    origin: constructed
    objects: [*pool, *node, {kind: Node, name: compute-5, status: {nodeInfo: {kernelVersion: 5.14.0-427.el9.aarch64}}}]
