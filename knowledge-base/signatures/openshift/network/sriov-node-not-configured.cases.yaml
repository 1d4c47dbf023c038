format: 1
cases:
  - name: it has failed
    expect: match
    origin: constructed
    objects:
      - kind: SriovNetworkNodeState.sriovnetwork.openshift.io
        name: openshift-sriov-network-operator/worker-0
        status: {syncStatus: Failed, lastSyncError: cannot allocate memory}
    severity: warning
    mentions: cannot allocate memory
  - name: it is in progress
    expect: match
    origin: constructed
    objects:
      - &waiting
        kind: SriovNetworkNodeState.sriovnetwork.openshift.io
        name: openshift-sriov-network-operator/worker-0
        spec: {interfaces: [{name: ens1f0, pciAddress: "0000:3b:00.0", numVfs: 8, vfGroups: [{resourceName: fast}]}]}
        status: {syncStatus: InProgress, interfaces: [{pciAddress: "0000:3b:00.0"}]}
    severity: info
    mentions: ens1f0 does not have the 8
  - name: a pod waits for it
    expect: match
    origin: constructed
    objects:
      - *waiting
      - kind: Pod
        name: shop/router
        status:
          phase: Pending
          conditions:
            - type: PodScheduled
              status: "False"
              reason: Unschedulable
              message: "0/1 nodes are available: 1 Insufficient openshift.io/fast."
              lastTransitionTime: 2h ago
    severity: warning
    also: pod-unschedulable
  - name: its node is lost
    expect: match
    origin: constructed
    objects:
      - *waiting
      - {kind: Node, name: worker-0, status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: 2h ago}]}}
    root: node-not-ready
    also: node-not-ready
  - name: it is complete
    expect: silent
    origin: constructed
    objects:
      - kind: SriovNetworkNodeState.sriovnetwork.openshift.io
        name: openshift-sriov-network-operator/worker-0
        spec: {interfaces: [{pciAddress: "0000:3b:00.0", numVfs: 8}]}
        status: {syncStatus: Succeeded, interfaces: [{pciAddress: "0000:3b:00.0", numVfs: 8}]}
