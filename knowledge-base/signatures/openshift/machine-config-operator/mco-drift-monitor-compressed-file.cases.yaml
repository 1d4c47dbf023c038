format: 1
cases:
  - name: the file is compressed
    expect: match
    origin: constructed
    version: 4.10.0-0.nightly-2021-12-14-083101
    objects:
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
            content mismatch for file "/etc/chrony.conf"'
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-chrony
        spec:
          config:
            storage:
              files:
                - path: /etc/chrony.conf
                  contents: {compression: gzip, source: 'data:;base64,H4sIAAAAAAAC/wMAAAAAAAAAAAA='}
    mentions: /etc/chrony.conf
    also: node-config-degraded
  - name: another file is compressed
    expect: silent
    origin: constructed
    version: '4.10.3'
    objects:
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
            content mismatch for file "/etc/hosts"'
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-chrony
        spec:
          config:
            storage:
              files:
                - path: /etc/chrony.conf
                  contents: {compression: gzip, source: 'data:;base64,H4sIAAAAAAAC/wMAAAAAAAAAAAA='}
    also: [mco-config-drift, node-config-degraded]
  - name: a later release
    expect: silent
    origin: constructed
    version: '4.14.8'
    objects:
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
            content mismatch for file "/etc/chrony.conf"'
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-chrony
        spec:
          config:
            storage:
              files:
                - path: /etc/chrony.conf
                  contents: {compression: gzip, source: 'data:;base64,H4sIAAAAAAAC/wMAAAAAAAAAAAA='}
    also: [mco-config-drift, node-config-degraded]
