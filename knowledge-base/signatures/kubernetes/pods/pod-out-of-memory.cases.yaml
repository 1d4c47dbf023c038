format: 1
cases:
  - name: killed again and again
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/search-0
        spec: {containers: [{name: index, resources: {limits: {memory: 64Mi}}}]}
        status:
          phase: Running
          containerStatuses:
            - {name: index, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}}
    mentions: [OOMKilled, 64Mi]
    severity: warning
  - name: killed by a probe, with the same exit code
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/search-0
        status:
          phase: Running
          containerStatuses:
            - {name: index, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, reason: Error}}}
    also: pod-crash-looping
