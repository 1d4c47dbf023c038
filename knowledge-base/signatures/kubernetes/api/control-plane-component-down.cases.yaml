format: 1
cases:
  - name: nobody renews the lease of the scheduler
    expect: match
    origin: constructed
    objects:
      - kind: Lease.coordination.k8s.io
        name: kube-system/kube-scheduler
        spec: {renewTime: 40m ago}
    mentions: The scheduler is not working
    severity: critical
  - name: its pod crashes
    expect: match
    origin: constructed
    objects:
      - kind: Lease.coordination.k8s.io
        name: kube-system/kube-controller-manager
        spec: {renewTime: 40m ago}
      - kind: Pod
        name: kube-system/kube-controller-manager-m0
        status:
          phase: Running
          containerStatuses: [{name: main, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}}]
    root: pod-crash-looping
    also: pod-crash-looping
  - name: the lease is held
    expect: silent
    origin: constructed
    objects:
      - kind: Lease.coordination.k8s.io
        name: kube-system/kube-scheduler
        spec: {renewTime: 2s ago}
  - name: an old lease was left behind
    expect: silent
    origin: constructed
    objects:
      - kind: Lease.coordination.k8s.io
        name: kube-system/kube-scheduler
        spec: {renewTime: 90d ago}
      - kind: Lease.coordination.k8s.io
        name: openshift-kube-scheduler/kube-scheduler
        spec: {renewTime: 2s ago}
  - name: a lease of that name belongs to another cluster
    expect: silent
    origin: constructed
    objects:
      - kind: Lease.coordination.k8s.io
        name: clusters-guest/kube-scheduler
        spec: {renewTime: 40m ago}
  - name: its health check fails
    expect: match
    origin: constructed
    objects:
      - kind: ComponentStatus
        name: controller-manager
        conditions: [{type: Healthy, status: "False", message: "dial tcp 127.0.0.1:10257: connect: connection refused"}]
    mentions: The controller manager is not working
  - name: the API server asks at a port that was closed on purpose
    expect: silent
    origin: constructed
    objects:
      - kind: ComponentStatus
        name: scheduler
        conditions: [{type: Healthy, status: "False", message: "dial tcp 127.0.0.1:10251: connect: connection refused"}]
