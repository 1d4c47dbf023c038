format: 1
cases:
  - name: two overrides disagree
    expect: match
    update: at-risk
    origin: constructed
    objects:
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: os-layer-hotfix
        labels: {machineconfiguration.openshift.io/role: worker}
        spec: {osImageURL: 'registry.example.com/os:a'}
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-drivers
        labels: {machineconfiguration.openshift.io/role: worker}
        spec: {osImageURL: 'registry.example.com/os:b'}
    mentions: A different image
  - name: the release's own image
    expect: silent
    origin: constructed
    objects:
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 00-worker
        labels: {machineconfiguration.openshift.io/role: worker}
        spec: {osImageURL: 'registry.example.com/os:a'}
