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
