format: 1
cases:
  - name: only an agent runs there
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: compute-2
        spec: {taints: [{key: example.com/reserved, effect: NoSchedule}]}
        status: {nodeInfo: {kubeletVersion: v1.29.6}}
      - {kind: Pod, name: tools/agent-0, spec: {nodeName: compute-2, tolerations: [{operator: Exists}]}}
    mentions: example.com/reserved
  - name: a pod names the taint
    expect: silent
    origin: constructed
    objects:
      - kind: Node
        name: compute-2
        spec: {taints: [{key: example.com/reserved, effect: NoSchedule}]}
        status: {nodeInfo: {kubeletVersion: v1.29.6}}
      - {kind: Pod, name: tools/agent-0, spec: {nodeName: compute-2, tolerations: [{key: example.com/reserved, operator: Exists}]}}
