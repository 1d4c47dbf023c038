format: 1
cases:
  - name: its pool is degraded
    expect: match
    origin: constructed
    objects:
      - kind: PerformanceProfile.performance.openshift.io
        name: fast
        status:
          conditions:
            - {type: Degraded, status: "True", reason: MCPDegraded, lastTransitionTime: 2h ago, message: "Machine config pool fast Degraded Reason: 1 nodes are reporting degraded status on sync."}
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: fast
        status: {conditions: [{type: NodeDegraded, status: "True", lastTransitionTime: 2h ago}]}
    root: pool-degraded
    also: pool-degraded
  - name: it is applied
    expect: silent
    origin: constructed
    objects:
      - {kind: PerformanceProfile.performance.openshift.io, name: fast, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
