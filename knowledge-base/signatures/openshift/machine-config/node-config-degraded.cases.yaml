format: 1
cases:
  - name: the OS cannot be updated
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: compute-4
        annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: failed
            to update OS}
      - {kind: Pod, name: openshift-machine-config-operator/machine-config-daemon-x7k2p, spec: {nodeName: compute-4}}
    mentions: [failed to update OS, machine-config-daemon-x7k2p]
  - name: it is at work
    expect: silent
    origin: constructed
    objects:
      - {kind: Node, name: compute-4, annotations: {machineconfiguration.openshift.io/state: Working}}
