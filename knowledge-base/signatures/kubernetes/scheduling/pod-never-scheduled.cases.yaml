format: 1
cases:
  - name: the scheduler crashes
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        metadata: {creationTimestamp: 2m ago}
        spec: {containers: [{name: app}]}
        status: {phase: Pending}
      - kind: Pod
        name: openshift-kube-scheduler/openshift-kube-scheduler-master-0
        spec: {nodeName: master-0}
        status:
          phase: Running
          containerStatuses: [{name: kube-scheduler, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]
    severity: warning
    root: pod-crash-looping
    also: pod-crash-looping
  - name: it names a scheduler that is gone
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, metadata: {creationTimestamp: 2m ago}, spec: {schedulerName: batch, containers: [{name: app}]}, status: {phase: Pending}}
    mentions: batch is down
    severity: warning
  - name: it is seconds old
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/cart-0, metadata: {creationTimestamp: 5s ago}, spec: {containers: [{name: app}]}, status: {phase: Pending}}
    severity: info
  - name: the scheduler waits for its volume
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/db-0
        metadata: {creationTimestamp: 2m ago}
        spec: {containers: [{name: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending}
  - name: the scheduler has answered
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        metadata: {creationTimestamp: 2m ago}
        spec: {containers: [{name: app}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: SchedulingGated}]}
