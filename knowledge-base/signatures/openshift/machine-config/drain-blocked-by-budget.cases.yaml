format: 1
cases:
  - name: the pod was not gathered, and a second budget in its namespace is innocent
    expect: match
    origin: constructed
    objects:
      - &node
        kind: Node
        name: compute-4
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/currentConfig: rendered-worker-0a1b
          machineconfiguration.openshift.io/desiredConfig: rendered-worker-2c3d
          machineconfiguration.openshift.io/reason: "failed to drain node: compute-4 after 1 hour. Please see machine-config-controller logs for more information"
        spec: {unschedulable: true}
      - &budget {kind: PodDisruptionBudget.policy, name: mail/queue-pdb, spec: {selector: {matchLabels: {app: queue}}}, status: {disruptionsAllowed: 0}}
      - kind: PodDisruptionBudget.policy
        name: mail/archive
        spec:
          selector:
            matchLabels: {app: archive}
        status: {disruptionsAllowed: 0}
    logs: &refused
      openshift-machine-config-operator/machine-config-controller-6d5f9c7b8-x2x9q/machine-config-controller: |
        [9m ago x8] E0601 11:51:00.000000       1 drain_controller.go:152] error when evicting pods/"queue-0" -n "mail" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    severity: warning
    mentions: [oc patch pdb queue-pdb -n mail, compute-4]
    root: drain-blocked-by-budget
    also: [node-config-degraded, node-cordoned]
  - name: no log, but the pod is still on the node
    expect: match
    origin: constructed
    objects:
      - *node
      - *budget
      - kind: Pod
        name: mail/queue-0
        labels: {app: queue}
        spec: {nodeName: compute-4}
        status:
          phase: Running
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 2d ago}
    also: [node-config-degraded, node-cordoned]
  - name: a drain has just begun
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: compute-4
        annotations: {machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-2c3d}
      - *budget
    logs: *refused
    severity: info
    omits: oc patch
  - name: the budget guards a pod on another node
    expect: silent
    origin: constructed
    objects:
      - *node
      - *budget
      - kind: Pod
        name: mail/queue-0
        labels: {app: queue}
        spec: {nodeName: compute-5}
        status:
          phase: Running
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 2d ago}
    also: [node-config-degraded, node-cordoned]
  - name: the drain has finished
    expect: silent
    origin: constructed
    objects: [{kind: Node, name: compute-4}, *budget]
    logs: *refused
  - name: the workload is a member short already
    expect: match
    origin: constructed
    objects:
      - *node
      - kind: PodDisruptionBudget.policy
        name: shop/ledger
        spec: {minAvailable: 2, selector: {matchLabels: {app: ledger}}}
        status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, expectedPods: 3}
      - kind: Pod
        name: shop/ledger-1
        labels: {app: ledger}
        spec: {nodeName: compute-4}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 2d ago}]}
    mentions: could also stop Pod shop/ledger-1
    omits: oc patch
    also: [node-config-degraded, node-cordoned]
  - name: the budget guards the quorum of etcd
    expect: match
    origin: constructed
    objects:
      - *node
      - {kind: PodDisruptionBudget.policy, name: openshift-etcd/etcd-guard-pdb, spec: {selector: {matchLabels: {app: guard}}}, status: {disruptionsAllowed: 0}}
      - kind: Pod
        name: openshift-etcd/etcd-guard-compute-4
        labels: {app: guard}
        spec: {nodeName: compute-4}
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 2d ago}]}
    mentions: could stop Pod openshift-etcd/etcd-guard-compute-4
    omits: oc patch
    also: [node-config-degraded, node-cordoned]
