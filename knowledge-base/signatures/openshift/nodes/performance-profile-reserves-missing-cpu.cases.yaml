format: 1
cases:
  - name: the node is smaller than the others
    expect: match
    origin: constructed
    objects:
      - &profile
        kind: PerformanceProfile.performance.openshift.io
        name: fast
        spec: {nodeSelector: {fast: ""}, cpu: {reserved: "0-1,32-33", isolated: "2-31,34-63"}}
      - &small
        kind: Node
        name: worker-0
        labels: {fast: ""}
        status: {capacity: {cpu: "32"}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2h ago}]}
    mentions: reserves CPU 33
    confidence: likely
    severity: critical
    also: node-not-ready
  - name: the node has those CPUs
    expect: silent
    origin: constructed
    objects:
      - *profile
      - {kind: Node, name: worker-0, labels: {fast: ""}, status: {capacity: {cpu: "64"}, conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2h ago}]}}
    also: node-not-ready
  - name: half of the CPUs are switched off
    expect: silent
    origin: constructed
    objects:
      - kind: PerformanceProfile.performance.openshift.io
        name: fast
        spec: {nodeSelector: {fast: ""}, additionalKernelArgs: [nosmt], cpu: {reserved: "0,32"}}
      - *small
    also: node-not-ready
