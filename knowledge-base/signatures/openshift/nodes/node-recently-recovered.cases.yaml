format: 1
cases:
  - name: disk pressure ended ten minutes ago
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: Node
        name: compute-2
        status:
          nodeInfo: {kubeletVersion: v1.29.6}
          conditions:
            - {type: Ready, status: 'True', lastTransitionTime: 9d ago}
            - {type: DiskPressure, status: 'False', lastTransitionTime: 10m ago}
    mentions: DiskPressure=False
  - name: nothing changed for days
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: Node
        name: compute-2
        status:
          nodeInfo: {kubeletVersion: v1.29.6}
          conditions:
            - {type: Ready, status: 'True', lastTransitionTime: 9d ago}
            - {type: DiskPressure, status: 'False', lastTransitionTime: 9d ago}
