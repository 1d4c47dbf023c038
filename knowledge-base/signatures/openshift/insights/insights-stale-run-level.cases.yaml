format: 1
cases:
  - name: the label is left
    expect: match
    origin: constructed
    version: 4.11.2
    objects:
      - kind: Pod
        name: openshift-insights/insights-operator-5f9d8c7b6-m6q4t
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
          containerStatuses:
            - name: operator
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
      - kind: Namespace
        name: openshift-insights
        labels:
          openshift.io/run-level: '1'
  - name: no marker
    expect: silent
    origin: constructed
    version: 4.11.2
    objects:
      - kind: Pod
        name: openshift-insights/insights-operator-5f9d8c7b6-m6q4t
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
          containerStatuses:
            - name: operator
              ready: false
              state:
                waiting:
                  reason: CreateContainerConfigError
                  message: container has runAsNonRoot and image will run as root
      - kind: Namespace
        name: openshift-insights
