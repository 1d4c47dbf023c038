format: 1
cases:
  - name: a panic
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-6d5f9c7b8-x2x9q
        status:
          phase: Running
          containerStatuses:
            - name: app
              restartCount: 1
              state: {waiting: {reason: CrashLoopBackOff}}
              lastState: {terminated: {exitCode: 2, reason: Error, finishedAt: 1m ago}}
    logs:
      shop/cart-6d5f9c7b8-x2x9q/app/previous: |
        listening
        panic: assignment to entry in nil map
  
        goroutine 1 [running]:
        main.main()
    mentions: ["panic: assignment to entry in nil map", app of cart keeps]
    severity: warning
  - name: it crashed for a while, long ago
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses:
            - name: app
              ready: true
              restartCount: 7
              state: {running: {startedAt: 2h ago}}
              lastState: {terminated: {exitCode: 1, startedAt: 126m ago, finishedAt: 125m ago}}
  - name: a sidecar keeps ending while the main container runs
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/import
        spec: {restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}]}
        status:
          phase: Running
          initContainerStatuses: [{name: proxy, restartCount: 2, state: {terminated: {exitCode: 143}}}]
          containerStatuses: [{name: main, state: {running: {}}}]
    mentions: Container proxy
  - name: a sidecar is stopped because the main container is done
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/import
        spec: {restartPolicy: Never, initContainers: [{name: proxy, restartPolicy: Always}]}
        status:
          phase: Running
          initContainerStatuses: [{name: proxy, restartCount: 2, state: {terminated: {exitCode: 143}}}]
          containerStatuses: [{name: main, state: {terminated: {exitCode: 0}}}]
  - name: the kubelet kills it for its liveness probe
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app, livenessProbe: {tcpSocket: {port: 80}}}]}
        status:
          phase: Running
          containerStatuses:
            - {name: app, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 2, startedAt: 4m ago, finishedAt: 3m ago}}}
    events:
      - {about: Pod/shop/cart-0, reason: Killing, message: "Container app failed liveness probe, will be restarted", count: 80, last: 3m ago}
      - {about: Pod/shop/cart-0, reason: Unhealthy, message: "Liveness probe failed: HTTP probe failed with statuscode: 404", count: 80, last: 3m ago}
    mentions: [keeps restarting because it fails its liveness probe, "statuscode: 404"]
    omits: keeps crashing
  - name: only the failed probes are left of that
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app, livenessProbe: {tcpSocket: {port: 80}}}]}
        status:
          phase: Running
          containerStatuses:
            - {name: app, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 137, startedAt: 4m ago, finishedAt: 3m ago}}}
    events:
      - {about: Pod/shop/cart-0, reason: Unhealthy, message: "Liveness probe failed: HTTP probe failed with statuscode: 404", count: 80, last: 3m ago}
    mentions: keeps restarting because it fails its liveness probe
  - name: it exits by itself, and the probe finds it gone
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {containers: [{name: app, livenessProbe: {tcpSocket: {port: 80}}}]}
        status:
          phase: Running
          containerStatuses:
            - {name: app, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, startedAt: 4m ago, finishedAt: 3m ago}}}
    events:
      - {about: Pod/shop/cart-0, reason: Unhealthy, message: "Liveness probe failed: HTTP probe failed with statuscode: 404", count: 80, last: 3m ago}
    mentions: keeps crashing
