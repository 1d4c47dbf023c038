format: 1
cases:
  - name: one worker was asked for
    expect: match
    origin: constructed
    version: '4.12.0'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: machine-api
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Failed when progressing towards operator: 4.12.0 because minimum worker replica count (2) not yet
                met: current running replicas 1, waiting for []'
              lastTransitionTime: 2h ago
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/lab-worker-a
        spec: {replicas: 1}
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/lab-worker-b
        spec: {replicas: 0}
    also: operator-unavailable-or-degraded
  - name: three were asked for
    expect: silent
    origin: constructed
    version: '4.12.0'
    objects:
      - kind: ClusterOperator.config.openshift.io
        name: machine-api
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Failed when progressing towards operator: 4.12.0 because minimum worker replica count (2) not yet
                met: current running replicas 1, waiting for []'
              lastTransitionTime: 2h ago
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/lab-worker-a
        spec: {replicas: 2}
      - kind: MachineSet.machine.openshift.io
        name: openshift-machine-api/lab-worker-b
        spec: {replicas: 1}
    also: operator-unavailable-or-degraded
