format: 1
cases:
  - name: it was terminated in the cloud's console
    expect: match
    origin: constructed
    objects:
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/compute-a-x7k2p
        status: {phase: Failed, errorMessage: Can't find created instance.}
    mentions: oc delete machines.machine.openshift.io/compute-a-x7k2p
    also: machine-not-running
  - name: it is still being created
    expect: silent
    origin: constructed
    objects:
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/compute-a-x7k2p
        metadata: {creationTimestamp: 1m ago}
        status:
          phase: Provisioning
          conditions:
          - {type: InstanceExists, status: 'False', lastTransitionTime: 1m ago, message: Instance not found on provider}
    also: machine-not-running
  - name: it was of the control plane
    expect: match
    origin: constructed
    objects:
      - kind: Machine.machine.openshift.io
        name: openshift-machine-api/control-1
        labels: {machine.openshift.io/cluster-api-machine-role: master}
        status: {phase: Failed, errorMessage: Can't find created instance.}
    mentions: Back up etcd
    omits: oc delete
    also: machine-not-running
