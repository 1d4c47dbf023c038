format: 1
cases:
  - name: no route was made
    expect: match
    origin: constructed
    objects:
      - kind: Node
        name: compute-4
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 1h ago}
          - {type: NetworkUnavailable, status: 'True', lastTransitionTime: 1h ago}
    also: node-under-pressure
  - name: the route exists
    expect: silent
    origin: constructed
    objects:
      - kind: Node
        name: compute-4
        status:
          conditions:
          - {type: Ready, status: 'True', lastTransitionTime: 1h ago}
          - {type: NetworkUnavailable, status: 'False', lastTransitionTime: 1h ago}
