format: 1
cases:
  - name: the provider refuses it
    expect: match
    origin: constructed
    objects:
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/compute-a-x7k2p
        status: {phase: Failed, errorMessage: 'error launching instance: no such subnet'}
    severity: warning
    mentions: no such subnet
  - name: a budget holds up its removal
    expect: match
    origin: constructed
    objects:
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/compute-a-x7k2p
        metadata: {deletionTimestamp: 2h ago}
        status:
          phase: Deleting
          nodeRef: {name: compute-4}
          conditions:
          - {type: Drained, status: 'False', lastTransitionTime: 2h ago}
      - {kind: Node, name: compute-4, annotations: {machine.openshift.io/machine: openshift-machine-api/compute-a-x7k2p}}
      - kind: PodDisruptionBudget.policy
        name: mail/queue
        spec:
          selector:
            matchLabels: {app: queue}
        status: {disruptionsAllowed: 0}
    logs:
      openshift-machine-api/machine-api-controllers-6d5f9c7b8-x2x9q/machine-controller: |
        [9m ago x8] error when evicting pods/"queue-0" -n "mail" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    root: drain-blocked-by-budget
    also: drain-blocked-by-budget
  - name: it runs
    expect: silent
    origin: constructed
    objects:
      - {kind: Machine.machine.openshift.io, name: openshift-machine-api/compute-a-x7k2p, status: {phase: Running}}
