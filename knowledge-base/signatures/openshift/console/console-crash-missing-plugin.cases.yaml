format: 1
cases:
  - name: the plugin is gone
    expect: match
    origin: constructed
    version: 4.19.9
    objects:
      - kind: Console.operator.openshift.io
        name: cluster
        spec:
          plugins:
            - shop-plugin
      - kind: Pod
        name: openshift-console/console-6b8f7d9c5-v9x2b
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
          containerStatuses:
            - name: console
              ready: false
              restartCount: 9
              state:
                waiting: {reason: CrashLoopBackOff}
    listed:
      - ConsolePlugin.console.openshift.io
    mentions: shop-plugin
    also: [pod-crash-looping, update-risk-exposure]
  - name: the plugin exists
    expect: silent
    origin: constructed
    version: 4.19.9
    objects:
      - kind: Console.operator.openshift.io
        name: cluster
        spec:
          plugins:
            - shop-plugin
      - kind: Pod
        name: openshift-console/console-6b8f7d9c5-v9x2b
        status:
          phase: Pending
          conditions:
            - {type: Ready, status: 'False', lastTransitionTime: 50m ago}
          containerStatuses:
            - name: console
              ready: false
              restartCount: 9
              state:
                waiting: {reason: CrashLoopBackOff}
      - kind: ConsolePlugin.console.openshift.io
        name: shop-plugin
    also: [pod-crash-looping, update-risk-exposure]
