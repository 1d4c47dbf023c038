format: 1
cases:
  - name: crun does not find the program
    expect: match
    origin: constructed
    version: 4.18.20
    objects:
      - kind: Pod
        name: openshift-multus/whereabouts-controller-5b8d7f9c6-m4t7r
        spec:
          nodeName: worker-0
          containers:
            - name: whereabouts
        status:
          phase: Pending
          startTime: 2h ago
          conditions:
            - type: Ready
              status: 'False'
              lastTransitionTime: 50m ago
          containerStatuses:
            - name: whereabouts
              ready: false
              state:
                waiting:
                  reason: CreateContainerError
                  message: >-
                    container create failed: executable file `/usr/src/whereabouts/bin/node-slice-controller` not
                    found: No such file or directory
    severity: warning
  - name: runc does not find it, during an update
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.21
          history:
            - version: 4.18.21
              state: Partial
              startedTime: 3h ago
            - version: 4.17.30
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: Pod
        name: openshift-multus/whereabouts-controller-5b8d7f9c6-m4t7r
        spec:
          nodeName: worker-0
          containers:
            - name: whereabouts
        status:
          phase: Pending
          startTime: 2h ago
          conditions:
            - type: Ready
              status: 'False'
              lastTransitionTime: 50m ago
          containerStatuses:
            - name: whereabouts
              ready: false
              state:
                waiting:
                  reason: CreateContainerError
                  message: >-
                    container create failed: runc create failed: unable to start container process: exec: "/usr/src/whereabouts/bin/node-slice-controller":
                    stat /usr/src/whereabouts/bin/node-slice-controller: no such file or directory
    severity: critical
    also: update-risk-exposure
  - name: the container cannot be created for another reason
    expect: silent
    origin: constructed
    version: 4.18.20
    objects:
      - kind: Pod
        name: openshift-multus/whereabouts-controller-5b8d7f9c6-m4t7r
        spec:
          nodeName: worker-0
          containers:
            - name: whereabouts
        status:
          phase: Pending
          startTime: 2h ago
          conditions:
            - type: Ready
              status: 'False'
              lastTransitionTime: 50m ago
          containerStatuses:
            - name: whereabouts
              ready: false
              state:
                waiting:
                  reason: CreateContainerError
                  message: context deadline exceeded
    also: pod-cannot-start
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: 4.18.22
    objects:
      - kind: Pod
        name: openshift-multus/whereabouts-controller-5b8d7f9c6-m4t7r
        spec:
          nodeName: worker-0
          containers:
            - name: whereabouts
        status:
          phase: Pending
          startTime: 2h ago
          conditions:
            - type: Ready
              status: 'False'
              lastTransitionTime: 50m ago
          containerStatuses:
            - name: whereabouts
              ready: false
              state:
                waiting:
                  reason: CreateContainerError
                  message: >-
                    container create failed: executable file `/usr/src/whereabouts/bin/node-slice-controller` not
                    found: No such file or directory
    also: pod-cannot-start
  - name: a release from before the bug
    expect: silent
    origin: constructed
    version: 4.18.18
    objects:
      - kind: Pod
        name: openshift-multus/whereabouts-controller-5b8d7f9c6-m4t7r
        spec:
          nodeName: worker-0
          containers:
            - name: whereabouts
        status:
          phase: Pending
          startTime: 2h ago
          conditions:
            - type: Ready
              status: 'False'
              lastTransitionTime: 50m ago
          containerStatuses:
            - name: whereabouts
              ready: false
              state:
                waiting:
                  reason: CreateContainerError
                  message: >-
                    container create failed: executable file `/usr/src/whereabouts/bin/node-slice-controller` not
                    found: No such file or directory
    also: pod-cannot-start
