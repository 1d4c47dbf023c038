format: 1
cases:
  - name: a Certificate whose Issuer is not ready
    expect: match
    origin: constructed
    objects:
      - kind: Certificate.cert-manager.io
        name: shop/front
        spec: {issuerRef: {kind: Issuer, name: ca}}
        status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist, lastTransitionTime: 1h ago}]}
      - kind: Issuer.cert-manager.io
        name: shop/ca
        status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, lastTransitionTime: 1h ago}]}
    mentions: Issuer ca reports Ready=False
  - name: a virtual machine that is switched off
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachine.kubevirt.io
        name: lab/vm1
        status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False", reason: VMINotExists}]}
  - name: it is not ready because it was paused
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Ready, status: "False", reason: Paused, lastTransitionTime: 3h ago}]}
  - name: a condition of its own name that is bad when true tells more than Ready
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "False", message: Waiting for replicas}
            - {type: HasErrors, status: "True", message: the realm cannot be imported}
    mentions: [reports HasErrors=True, the realm cannot be imported]
    omits: reports Ready
  - name: the same conditions the good way round
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 3h ago}
            - {type: HasErrors, status: "False", message: "warning: an option is deprecated"}
            - {type: NoErrors, status: "True"}
            - {type: FailureDomainsReady, status: "True"}
  - name: it is ready, but a side task fails
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 3h ago}
            - {type: Archiving, status: "False", reason: ArchivingFailing}
    mentions: Archiving=False
    severity: warning
  - name: it is ready, and what is false is no fault
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "True", lastTransitionTime: 3h ago}
            - {type: LiveMigratable, status: "False", reason: DisksNotShared, message: cannot migrate}
            - {type: BackupReady, status: "False"}
            - {type: Progressing, status: "False", reason: AsExpected}
  - name: no update is available
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: UpdateAvailable, status: "False", message: this is the latest}]}
  - name: its only step was not taken
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Claimed, status: "False", reason: Ignored, message: no provider serves this zone}]}
    mentions: no provider serves this zone
  - name: a condition with only a type and a message
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: ComparisonError, message: the repository is empty}]}
    mentions: "type: ComparisonError, message: the repository is empty"
  - name: a condition with no reason and no time keeps its message
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Ready, status: "False", message: two parts are modified}]}
    mentions: "type: Ready, status: False, message: two parts are modified"
  - name: conditions are appended, and the latest is good
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}
            - {type: Ready, status: "True", lastTransitionTime: 1h ago}
  - name: conditions in a map
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: {Synced: {status: "False", message: the token was revoked}}}
    mentions: [Synced=False, the token was revoked]
  - name: a phase, with its message beside it
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {phase: UpdateFailed, message: the disk cannot shrink}
    mentions: [phase=UpdateFailed, the disk cannot shrink]
  - name: a phase that only looks like failure
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {phase: Failover, failureDomain: zone-a, failed: 0, errorMessage: "", lastFailure: 3h ago, error: none}
  - name: an error in a field of its own
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {lastSyncError: the bucket is gone}
    mentions: [an error in lastSyncError, the bucket is gone]
  - name: its last error is over, since it is ready
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {lastSyncError: the bucket is gone, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
  - name: one zone has failed
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {phase: Running, zones: [{name: north, state: Ready}, {name: south, state: Error, message: no disk left}]}
    mentions: ["zones[south].state=Error", no disk left]
  - name: one node has failed, in a map
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {nodes: {w0: {health: HEALTH_OK}, w1: {health: HEALTH_ERR}}}
    mentions: nodes.w1.health=HEALTH_ERR
  - name: a step failed and was retried to the end
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {phase: Succeeded, steps: [{name: a, phase: Failed, message: exit 1}]}
  - name: failures in its history
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {history: [{state: Failed, message: exit 1}]}
  - name: a flag says that it is not ready
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        metadata: {creationTimestamp: 2h ago}
        status: {ready: false}
    severity: warning
  - name: it has only just been made
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        metadata: {creationTimestamp: 1m ago}
        status: {ready: false}
    severity: info
  - name: it has only just been made, and is refused
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        metadata: {creationTimestamp: 1m ago}
        status: {ready: false, error: the name is taken}
    severity: warning
  - name: its spec has changed since it failed
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        metadata: {generation: 4}
        status: {observedGeneration: 3, phase: Failed}
    severity: info
    mentions: Before its spec was last changed
  - name: its spec has changed, and events show that it still fails
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        metadata: {generation: 4}
        status: {observedGeneration: 3, phase: Failed}
    events:
      - {about: Widget.example.com/shop/first, reason: SyncFailed, message: still no access, last: 2m ago}
    severity: warning
  - name: a stale condition beside a current one
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        metadata: {generation: 4}
        status:
          conditions:
            - {type: Stalled, status: "True", observedGeneration: 3}
            - {type: Ready, status: "True", observedGeneration: 4}
  - name: its spec suspends it
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {suspend: true}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
  - name: its spec suspends it, but it has failed as well
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {suspend: true}
        status: {conditions: [{type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}]}
    severity: warning
  - name: it is scaled to zero
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {replicas: 0}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
  - name: it is scaled to zero, but it has failed as well
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {replicas: 0}
        status: {conditions: [{type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}]}
    severity: warning
  - name: its spec puts it to sleep
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {powerState: Hibernating}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
  - name: its spec puts it to sleep, but it has failed as well
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {powerState: Hibernating}
        status: {conditions: [{type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}]}
    severity: warning
  - name: an annotation pauses it
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        annotations: {example.com/paused: ""}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
  - name: an annotation pauses it, but it has failed as well
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        annotations: {example.com/paused: ""}
        status: {conditions: [{type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}]}
    severity: warning
  - name: another condition says that it is stopped
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "False", lastTransitionTime: 3h ago}
            - {type: Stopped, status: "True"}
  - name: another condition says that it is stopped, but it has failed as well
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status:
          conditions:
            - {type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}
            - {type: Stopped, status: "True"}
    severity: warning
  - name: its owner is paused
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        owner: Fleet.example.com/all
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
      - kind: Fleet.example.com
        name: shop/all
        spec: {paused: true}
  - name: its owner is paused, but it has failed as well
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        owner: Fleet.example.com/all
        status: {conditions: [{type: Ready, status: "False", reason: InstallFailed, lastTransitionTime: 3h ago}]}
      - kind: Fleet.example.com
        name: shop/all
        spec: {paused: true}
    severity: warning
  - name: the switches are all off
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        spec: {suspend: false}
        annotations: {example.com/paused: "false"}
        status:
          conditions:
            - {type: Ready, status: "False", lastTransitionTime: 3h ago}
            - {type: Paused, status: "False", reason: NotPaused}
    severity: warning
  - name: a run failed, and a later one did not
    expect: match
    origin: constructed
    objects:
      - kind: Backup.example.com
        name: shop/nightly-1
        metadata: {creationTimestamp: 5h ago}
        status: {phase: Failed}
      - kind: Backup.example.com
        name: shop/nightly-2
        metadata: {creationTimestamp: 1h ago}
        status: {phase: Completed}
    severity: info
  - name: the latest run failed
    expect: match
    origin: constructed
    objects:
      - kind: Backup.example.com
        name: shop/nightly-1
        metadata: {creationTimestamp: 5h ago}
        status: {phase: Completed}
      - kind: Backup.example.com
        name: shop/nightly-2
        metadata: {creationTimestamp: 1h ago}
        status: {phase: Failed}
    severity: warning
  - name: a run failed last week
    expect: match
    origin: constructed
    objects:
      - kind: Backup.example.com
        name: shop/once
        metadata: {creationTimestamp: 7d ago}
        status: {phase: Failed}
    severity: info
  - name: its own Deployment has no pods
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: 3h ago}]}
      - kind: Deployment.apps
        name: shop/first
        owner: Widget.example.com/first
        spec: {replicas: 1}
        status: {replicas: 1}
    root: workload-short-of-replicas
    also: workload-short-of-replicas
  - name: a part that nobody set up
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Unavailable, status: "True", message: the address of the mirror is not configured}]}
  - name: that part, set up and down
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Unavailable, status: "True", message: the mirror does not answer}]}
  - name: nobody knows whether it is available
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: 
          conditions:
            - {type: AgentJoined, status: "True"}
            - {type: AgentAvailable, status: "Unknown", reason: HeartbeatStopped, message: its agent has fallen silent, lastTransitionTime: 2h ago}
    severity: warning
  - name: a part has failed with a trace, though the whole is ready
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}], tasks: [{id: 0, state: FAILED, trace: the table was dropped}]}
    mentions: the table was dropped
  - name: its state names the error, and a condition has the only words
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: {printableStatus: CrashLoopBackOff, conditions: [{type: Ready, status: "False", message: no instance exists}]}
    mentions: [reports printableStatus=CrashLoopBackOff, "reports: no instance exists"]
  - name: it sleeps, and so cannot be reached
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: 
          conditions:
            - {type: Hibernating, status: "True"}
            - {type: Unreachable, status: "True", reason: ErrorConnecting}
  - name: its conditions are a diary that ends well
    expect: silent
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: 
          conditions:
            - {type: error, status: "True", lastTransitionTime: 2d ago}
            - {type: ready, status: "True", lastTransitionTime: 1d ago}
  - name: that diary ends badly
    expect: match
    origin: constructed
    objects:
      - kind: Widget.example.com
        name: shop/first
        status: 
          conditions:
            - {type: ready, status: "True", lastTransitionTime: 2d ago}
            - {type: error, status: "True", lastTransitionTime: 1h ago}
