format: 1
cases:
  - name: a Linux node runs containerd
    expect: match
    origin: constructed
    version: 4.16.3
    objects:
      - kind: Node
        name: compute-2
        status: {nodeInfo: {operatingSystem: linux, containerRuntimeVersion: 'containerd://1.7.2'}}
    mentions: containerd://1.7.2
  - name: a Windows node runs containerd
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: Node
        name: compute-2
        status: {nodeInfo: {operatingSystem: windows, containerRuntimeVersion: 'containerd://1.7.2'}}
  - name: it runs CRI-O
    expect: silent
    origin: constructed
    version: 4.16.3
    objects:
      - kind: Node
        name: compute-2
        status: {nodeInfo: {operatingSystem: linux, containerRuntimeVersion: 'cri-o://1.29.5'}}
