format: 1
cases:
  - name: the update waits for the annotation
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.22
          history:
            - version: 4.18.22
              state: Partial
              startedTime: 3h ago
            - version: 4.18.6
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-token-watcher
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.18.22
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.18.6
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
    mentions: release.openshift.io/version=4.18.22
    also: operator-version-behind
  - name: the rollout is only slow
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.22
          history:
            - version: 4.18.22
              state: Partial
              startedTime: 3h ago
            - version: 4.18.6
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-token-watcher
        annotations:
          release.openshift.io/version: 4.18.22
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.18.22
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.18.6
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
    also: operator-version-behind
  - name: the fixed operator has not had its turn yet
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.24
          history:
            - version: 4.18.24
              state: Partial
              startedTime: 3h ago
            - version: 4.18.22
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-token-watcher
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.18.22
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.18.22
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
    also: [operator-version-behind, update-risk-exposure]
  - name: the operator has reported the version
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.22
          history:
            - version: 4.18.22
              state: Partial
              startedTime: 3h ago
            - version: 4.18.6
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-token-watcher
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.18.22
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.18.22
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
  - name: a release with the fix
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.25
          history:
            - version: 4.18.25
              state: Partial
              startedTime: 3h ago
            - version: 4.18.24
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-token-watcher
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.18.25
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.18.24
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
    also: operator-version-behind
  - name: a release from before the bug
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.18.10
          history:
            - version: 4.18.10
              state: Partial
              startedTime: 3h ago
            - version: 4.18.6
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-token-watcher
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.18.10
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.18.6
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
    also:
      - operator-version-behind
      - update-risk-exposure
  - name: the reconciler of 4.13 lacks it
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.13.4
          history:
            - version: 4.13.4
              state: Partial
              startedTime: 3h ago
            - version: 4.13.1
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: DaemonSet.apps
        name: openshift-multus/whereabouts-reconciler
      - kind: DaemonSet.apps
        name: openshift-multus/multus
        annotations:
          release.openshift.io/version: 4.13.4
      - kind: ClusterOperator.config.openshift.io
        name: network
        status:
          versions:
            - name: operator
              version: 4.13.1
          conditions:
            - type: Available
              status: 'True'
              lastTransitionTime: 60d ago
    mentions: release.openshift.io/version=4.13.4
    also: [operator-version-behind, update-risk-exposure]
