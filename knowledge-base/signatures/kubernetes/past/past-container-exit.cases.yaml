format: 1
cases:
  - name: out of memory
    expect: match
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: cart, ready: true, restartCount: 1, state: {running: {startedAt: 3h ago}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: 3h ago}}}]}}
    severity: warning
    mentions: ran out of memory
    also: pod-out-of-memory
  - name: during the install
    expect: match
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: cart, ready: true, restartCount: 1, state: {running: {startedAt: 3h ago}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: 3h ago}}}]}}
      - kind: ClusterVersion.config.openshift.io
        name: version
        status: {desired: {version: 4.16.3}, history: [{version: 4.16.3, state: Completed, startedTime: 200m ago, completionTime: 2h ago}]}
    severity: info
  - name: before the window
    expect: silent
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: cart, ready: true, restartCount: 1, state: {running: {startedAt: 9h ago}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: 9h ago}}}]}}
  - name: a clean exit
    expect: silent
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: cart, ready: true, restartCount: 1, state: {running: {startedAt: 3h ago}}, lastState: {terminated: {exitCode: 0, reason: Error, finishedAt: 3h ago}}}]}}
  - name: it lost its lease
    expect: silent
    origin: constructed
    since: 4h ago
    objects:
      - {kind: Pod, name: shop/cart-0, spec: {nodeName: worker-0}, status: {phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: cart, ready: true, restartCount: 1, state: {running: {startedAt: 3h ago}}, lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: 3h ago}}}]}}
    logs:
      shop/cart-0/cart/previous: |
        [179m ago] failed to renew lease shop/cart-lock: timed out waiting for the condition
    also: past-lease-lost
