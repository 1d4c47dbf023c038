format: 1
cases:
  - name: a condition that is bad when true
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: w0
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 3h ago}
            - {type: KernelDeadlock, status: "True", reason: TaskHung, message: task containerd blocked for 120 seconds}
    mentions: [Nodes report KernelDeadlock, blocked for 120 seconds]
    severity: warning
  - name: one that is bad when false
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: w0
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 3h ago}
            - {type: StorageReady, status: "False", reason: DiskStalls}
    mentions: StorageReady=False
  - name: the agents find nothing
    expect: silent
    origin: constructed
    objects:
      - kind: Node
        name: w0
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 3h ago}
            - {type: KernelDeadlock, status: "False", reason: KernelHasNoDeadlock}
            - {type: EtcdIsVoter, status: "True"}
            - {type: StorageReady, status: "True"}
            - {type: NetworkUnavailable, status: "False"}
  - name: the node is still joining
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: w0
        metadata: {creationTimestamp: 2m ago}
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 1m ago}
            - {type: StorageReady, status: "False"}
    severity: info
