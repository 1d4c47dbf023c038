format: 1
cases:
  - name: the interface has another name
    expect: match
    origin: constructed
    objects:
      - &policy
        kind: SriovNetworkNodePolicy.sriovnetwork.openshift.io
        name: openshift-sriov-network-operator/fast
        spec: {resourceName: fast, numVfs: 8, nodeSelector: {sriov: "true"}, nicSelector: {pfNames: [ens1f0]}}
      - &state
        kind: SriovNetworkNodeState.sriovnetwork.openshift.io
        name: openshift-sriov-network-operator/worker-0
        status: {syncStatus: Succeeded, interfaces: [{name: ens2f0}]}
      - &node {kind: Node, name: worker-0, labels: {sriov: "true"}, status: {conditions: [{type: Ready, status: "True"}]}}
    severity: info
    mentions: nicSelector matches no interface
  - name: a pod waits for it
    expect: match
    origin: constructed
    objects:
      - *policy
      - *state
      - *node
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
  - name: it applies
    expect: silent
    origin: constructed
    objects:
      - *policy
      - kind: SriovNetworkNodeState.sriovnetwork.openshift.io
        name: openshift-sriov-network-operator/worker-0
        spec: {interfaces: [{pciAddress: "0000:3b:00.0", numVfs: 8, vfGroups: [{policyName: fast, resourceName: fast}]}]}
        status: {syncStatus: Succeeded, interfaces: [{pciAddress: "0000:3b:00.0", numVfs: 8}]}
  - name: the states were not gathered
    expect: silent
    origin: constructed
    objects: [*policy]
