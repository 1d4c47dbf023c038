format: 1
cases:
  - name: the current build
    expect: match
    origin: constructed
    objects:
      - &failed
        kind: MachineOSBuild.machineconfiguration.openshift.io
        name: layered-1
        spec: {machineOSConfig: {name: layered}}
        status: {conditions: [{type: Failed, status: "True", reason: Failed, message: Build Failed, lastTransitionTime: 2h ago}]}
      - kind: MachineOSConfig.machineconfiguration.openshift.io
        name: layered
        annotations: {machineconfiguration.openshift.io/current-machine-os-build: layered-1}
        spec: {machineConfigPool: {name: layered}}
    update: blocked
    mentions: job/build-layered-1
  - name: its Job has failed
    expect: match
    origin: constructed
    objects:
      - *failed
      - kind: Job.batch
        name: openshift-machine-config-operator/build-layered-1
        status: {failed: 4, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: 2h ago}]}
    root: job-failed
    also: job-failed
  - name: a later build has replaced it
    expect: silent
    origin: constructed
    objects:
      - *failed
      - {kind: MachineOSBuild.machineconfiguration.openshift.io, name: layered-2, metadata: {creationTimestamp: 1h ago}, spec: {machineOSConfig: {name: layered}}}
