format: 1
cases:
  - name: the drain keeps timing out
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: compute-4
        annotations: {machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-2c3d}
    logs: &waiting
      openshift-machine-config-operator/machine-config-controller-6d5f9c7b8-x2x9q/machine-config-controller: |
        [8m ago x3] node compute-4: Drain failed. Drain has been failing for more than 10 minutes. Waiting 5 minutes then retrying. Error message from drain: error when waiting for pod "queue-0" in namespace "mail" to terminate: global timeout reached: 1m30s
    severity: warning
    mentions: [mail/queue-0, compute-4, oc delete pod queue-0]
  - name: the drain has finished
    expect: silent
    origin: constructed
    objects: [{kind: Node, name: compute-4}]
    logs: *waiting
  - name: the pod may still write to its volume
    expect: match
    origin: constructed
    objects:
      - {kind: Node, name: compute-4, annotations: {machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-2c3d}}
      - kind: Pod
        name: mail/queue-0
        metadata: {deletionTimestamp: 1h ago}
        spec: {nodeName: compute-4, volumes: [{persistentVolumeClaim: {claimName: spool}}]}
        status: {phase: Running}
    logs: *waiting
    mentions: may still write to PersistentVolumeClaim mail/spool
    omits: oc delete
    also: pod-stuck-terminating
