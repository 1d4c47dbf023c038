format: 1
cases:
  - name: every half hour
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        status:
          phase: Running
          startTime: 1d ago
          conditions: [{type: Ready, status: "True"}]
          containerStatuses:
            - {name: app, ready: true, restartCount: 40, lastState: {terminated: {exitCode: 1, startedAt: 40m ago, finishedAt: 10m ago}}}
    severity: warning
  - name: twice
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        status:
          phase: Running
          conditions: [{type: Ready, status: "True"}]
          containerStatuses: [{name: app, ready: true, restartCount: 2, lastState: {terminated: {exitCode: 1}}}]
  - name: it is a sidecar that restarts
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/cart-0
        spec: {initContainers: [{name: proxy, restartPolicy: Always}]}
        status:
          phase: Running
          startTime: 5h ago
          conditions: [{type: Ready, status: "True"}]
          initContainerStatuses:
            - {name: proxy, ready: true, restartCount: 14, lastState: {terminated: {exitCode: 1, startedAt: 30m ago, finishedAt: 10m ago}}}
    mentions: Container proxy
