format: 1
cases:
  - name: a budget holds up one of its nodes
    expect: match
    update: blocked
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        spec:
          nodeSelector:
            matchLabels: {role: worker}
        status:
          conditions:
          - {type: NodeDegraded, status: 'True', lastTransitionTime: 1h ago}
      - kind: Node
        name: compute-4
        labels: {role: worker}
        annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: failed
            to drain node}
      - kind: PodDisruptionBudget.policy
        name: mail/queue
        spec:
          selector:
            matchLabels: {app: queue}
        status: {disruptionsAllowed: 0}
      - kind: Pod
        name: mail/queue-0
        labels: {app: queue}
        spec: {nodeName: compute-4}
        status:
          phase: Running
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 2d ago}
    root: drain-blocked-by-budget
    also: [drain-blocked-by-budget, node-config-degraded]
  - name: the configuration cannot be rendered
    expect: match
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: infra
        status:
          conditions:
          - {type: RenderDegraded, status: 'True', lastTransitionTime: 1h ago, message: Failed to render configuration
              for pool infra}
    mentions: cannot be merged
  - name: it is up to date
    expect: silent
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
          - {type: Degraded, status: 'False', lastTransitionTime: 9d ago}
          - {type: Updated, status: 'True', lastTransitionTime: 9d ago}
  - name: the build of its OS image has failed
    expect: match
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: layered
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: 2h ago}, {type: ImageBuildDegraded, status: "True", lastTransitionTime: 2h ago}]}
      - {kind: MachineOSConfig.machineconfiguration.openshift.io, name: layered, spec: {machineConfigPool: {name: layered}}}
      - kind: MachineOSBuild.machineconfiguration.openshift.io
        name: layered-1
        spec: {machineOSConfig: {name: layered}}
        status: {conditions: [{type: Failed, status: "True", lastTransitionTime: 2h ago}]}
    root: os-image-build-failed
    also: os-image-build-failed
