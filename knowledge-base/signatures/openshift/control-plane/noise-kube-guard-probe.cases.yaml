format: 1
cases:
  - name: the guard is ready again
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-kube-scheduler/openshift-kube-scheduler-guard-master-2
        status:
          phase: Running
          conditions: [{type: Ready, status: 'True', lastTransitionTime: 2h ago}]
    events:
      - about: Pod/openshift-kube-scheduler/openshift-kube-scheduler-guard-master-2
        reason: ProbeError
        message: "Readiness probe error: Get \"https://192.0.2.12:10259/healthz\": dial tcp 192.0.2.12:10259: connect: connection\
          \ refused\nbody: "
        count: 9
        last: 40m ago
  - name: the guard is still not ready
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: openshift-kube-scheduler/openshift-kube-scheduler-guard-master-2
        status:
          phase: Running
          conditions: [{type: Ready, status: 'False', lastTransitionTime: 2h ago}]
    events:
      - about: Pod/openshift-kube-scheduler/openshift-kube-scheduler-guard-master-2
        reason: ProbeError
        message: "Readiness probe error: Get \"https://192.0.2.12:10259/healthz\": dial tcp 192.0.2.12:10259: connect: connection\
          \ refused\nbody: "
        count: 9
        last: 40m ago
    also: pod-not-ready
