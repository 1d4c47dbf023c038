format: 1
cases:
  - name: the pod became ready
    expect: match
    origin: constructed
    events:
      - about: Pod/openshift-marketplace/redhat-operators-b8x4q
        reason: Unhealthy
        message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'
        count: 2
        first: 50m ago
        last: 1m ago
    objects:
      - kind: Pod
        name: openshift-marketplace/redhat-operators-b8x4q
        status:
          phase: Running
          conditions:
            - {type: Ready, status: 'True', lastTransitionTime: 50m ago}
  - name: the pod is not ready
    expect: silent
    origin: constructed
    events:
      - about: Pod/openshift-marketplace/redhat-operators-b8x4q
        reason: Unhealthy
        message: 'Startup probe failed: timeout: failed to connect service ":50051" within 1s'
        count: 2
        first: 50m ago
        last: 1m ago
    objects:
      - kind: Pod
        name: openshift-marketplace/redhat-operators-b8x4q
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
