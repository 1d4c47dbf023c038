format: 1
cases:
  - name: on every request
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [2m ago x40] 2025/06/01 11:00:00 http: panic serving 192.0.2.7:41002: assignment to entry in nil map
    mentions: "program: assignment to entry in nil map"
    severity: warning
  - name: once
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [2m ago] 2025/06/01 11:00:00 http: panic serving 192.0.2.7:41002: assignment to entry in nil map
    severity: info
  - name: not for two hours
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [2h ago x40] 2025/06/01 11:00:00 http: panic serving 192.0.2.7:41002: assignment to entry in nil map
        [1m ago] served
    severity: info
  - name: requests that timed out
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: 3h ago}]}
    logs:
      shop/operator-0/manager: |
        [2m ago x40] http2: panic serving 192.0.2.7:41002: killing connection/stream because serving request timed out
  - name: another finding is about its pod
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/operator-0
        status:
          phase: Running
          containerStatuses: [{name: main, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}}]
    logs:
      shop/operator-0/manager: |
        [2m ago x40] 2025/06/01 11:00:00 http: panic serving 192.0.2.7:41002: assignment to entry in nil map
    also: pod-crash-looping
