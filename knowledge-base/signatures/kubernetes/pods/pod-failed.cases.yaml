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
  - name: the main container failed, and its sidecar was then stopped
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/import
        spec: {initContainers: [{name: proxy, restartPolicy: Always}]}
        status:
          phase: Failed
          initContainerStatuses: [{name: proxy, state: {terminated: {exitCode: 143}}}]
          containerStatuses: [{name: main, state: {terminated: {exitCode: 1}}}]
    mentions: Container main exited with code 1,
  - name: an ordinary init container failed
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: shop/import
        spec: {initContainers: [{name: proxy, restartPolicy: Always}, {name: migrate}]}
        status:
          phase: Failed
          initContainerStatuses:
            - {name: proxy, state: {terminated: {exitCode: 143}}}
            - {name: migrate, state: {terminated: {exitCode: 2}}}
    mentions: Container migrate exited with code 2,
