format: 1
cases:
  - name: cordoned, with no harm done
    expect: match
    origin: constructed
    objects: [{kind: Node, name: w0, spec: {unschedulable: true}}]
    severity: info
    mentions: oc adm uncordon w0
  - name: only tainted
    expect: silent
    origin: constructed
    objects: [{kind: Node, name: m0, spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}}]
  - name: the machine config daemon cordoned it and then failed
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: compute-4
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/currentConfig: rendered-worker-0a1b
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-2c3d
        spec: {unschedulable: true}
    mentions: is being drained
    omits: oc adm uncordon
    root: node-config-degraded
    also: node-config-degraded
