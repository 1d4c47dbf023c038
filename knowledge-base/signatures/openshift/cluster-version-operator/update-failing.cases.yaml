format: 1
cases:
  - name: it waits for an operator
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {conditions: [{type: Failing, status: "True", lastTransitionTime: 1h ago, message: Cluster operator dns is degraded}]}
      - {kind: ClusterOperator.config.openshift.io, name: dns, status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: 2h ago}]}}
    root: operator-unavailable-or-degraded
    also: operator-unavailable-or-degraded
  - name: an update that is an hour old
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {conditions: [{type: Progressing, status: "True", lastTransitionTime: 1h ago}]}
  - name: a budget holds up a drain, a pool and the machine-config operator
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          conditions:
            - {type: Failing, status: "True", lastTransitionTime: 1h ago, message: Cluster operator machine-config is degraded}
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: 90m ago, message: error during syncRequiredMachineConfigPools}
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: master
        spec: {nodeSelector: {}}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: 1h ago}]}
      - kind: Node
        name: control-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: failed to drain node
      - {kind: PodDisruptionBudget.policy, name: mail/queue, status: {disruptionsAllowed: 0}}
    logs:
      openshift-machine-config-operator/machine-config-controller-6d5f9c7b8-x2x9q/machine-config-controller: |
        [2h ago x119] error when evicting pods/"queue-0" -n "mail" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    root: drain-blocked-by-budget
    also: [drain-blocked-by-budget, node-config-degraded, pool-degraded, operator-unavailable-or-degraded]
