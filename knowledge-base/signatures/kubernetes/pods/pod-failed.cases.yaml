format: 1
cases:
  - name: a one-off pod
    expect: match
    origin: constructed
    objects:
      - {kind: Pod, name: shop/import, status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 3}}}]}}
  - name: it succeeded
    expect: silent
    origin: constructed
    objects:
      - {kind: Pod, name: shop/import, status: {phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0}}}]}}
