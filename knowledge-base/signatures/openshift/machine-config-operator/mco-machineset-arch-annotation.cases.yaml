format: 1
cases:
  - name: two labels
    expect: match
    origin: constructed
    version: '4.19.5'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Failed to resync 4.19.5 because: bootimage update failed: 1 Degraded MAPI MachineSets | Error(s):
                error syncing MAPI MachineSet prod-worker-a: failed to fetch arch during machineset sync: invalid architecture
                value found in annotation: kubernetes.io/arch=amd64,team=search'
              lastTransitionTime: 2h ago
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/prod-worker-a
        annotations: {capacity.cluster-autoscaler.kubernetes.io/labels: 'kubernetes.io/arch=amd64,team=search'}
    mentions: prod-worker-a
    also: operator-unavailable-or-degraded
  - name: one label with a wrong value
    expect: silent
    origin: constructed
    version: '4.19.5'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Failed to resync 4.19.5 because: bootimage update failed: 1 Degraded MAPI MachineSets | Error(s):
                error syncing MAPI MachineSet prod-worker-a: failed to fetch arch during machineset sync: invalid architecture
                value found in annotation: kubernetes.io/arch=x86'
              lastTransitionTime: 2h ago
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/prod-worker-a
        annotations: {capacity.cluster-autoscaler.kubernetes.io/labels: kubernetes.io/arch=x86}
    also: operator-unavailable-or-degraded
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: '4.19.9'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Failed to resync 4.19.5 because: bootimage update failed: 1 Degraded MAPI MachineSets | Error(s):
                error syncing MAPI MachineSet prod-worker-a: failed to fetch arch during machineset sync: invalid architecture
                value found in annotation: kubernetes.io/arch=amd64,team=search'
              lastTransitionTime: 2h ago
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/prod-worker-a
        annotations: {capacity.cluster-autoscaler.kubernetes.io/labels: 'kubernetes.io/arch=amd64,team=search'}
    also: operator-unavailable-or-degraded
