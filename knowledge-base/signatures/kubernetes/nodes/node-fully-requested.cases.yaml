format: 1
cases:
  - name: its memory is spoken for
    expect: match
    origin: constructed
    objects:
      - &node {kind: Node, name: compute-4, status: {allocatable: {cpu: 3500m, memory: 15Gi}}}
      - kind: Pod
        name: shop/db-0
        spec:
          nodeName: compute-4
          containers:
          - resources:
              requests: {memory: 15Gi}
        status:
          phase: Running
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 2d ago}
    mentions: all the memory
  - name: the large pod has finished
    expect: silent
    origin: constructed
    objects:
      - *node
      - kind: Pod
        name: shop/db-0
        spec:
          nodeName: compute-4
          containers:
          - resources:
              requests: {memory: 15Gi}
        status: {phase: Succeeded}
