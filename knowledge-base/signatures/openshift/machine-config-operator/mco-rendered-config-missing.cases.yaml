format: 1
cases:
  - name: it was deleted
    expect: match
    origin: constructed
    version: '4.14.8'
    objects:
      - kind: Node
        name: worker-1
        annotations:
          machineconfiguration.openshift.io/state: Degraded
          machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45"
            not found
      - {kind: MachineConfig.machineconfiguration.openshift.io, name: 00-worker}
    mentions: rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45
    also: node-config-degraded
  - name: the renderings differ
    expect: match
    origin: constructed
    listed: [MachineConfig.machineconfiguration.openshift.io]
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.18.3'}
          history: [{version: '4.18.3', state: Partial, startedTime: 3h ago}]
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: master
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node master-0 is reporting: "bootstrap generated MC rendered-master-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45
                and in-cluster generated MC rendered-master-0a1b2c3d for this node do not match."'
              lastTransitionTime: 40m ago
    severity: critical
    also: [pool-degraded, update-risk-exposure]
  - name: it has appeared since
    expect: silent
    origin: constructed
    version: '4.14.8'
    objects:
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45
    logs:
      openshift-machine-config-operator/machine-config-daemon-k7x2p/machine-config-daemon: |
        [30m ago x29] E0601 11:30:00.5 2417 writer.go:226] Marking Degraded due to: machineconfig.machineconfiguration.openshift.io "rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45" not found
  - name: the image policy explains it
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.17.0'}
          history: [{version: '4.17.0', state: Partial, startedTime: 3h ago}]
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: master
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node master-0 is reporting: "missing MachineConfig rendered-master-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45\nmachineconfig.machineconfiguration.openshift.io
                \"rendered-master-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45\" not found"'
              lastTransitionTime: 40m ago
      - kind: ClusterImagePolicy.config.openshift.io
        name: openshift
        spec: {scopes: [quay.io/openshift-release-dev/ocp-release]}
    also: [mco-bootstrap-render-image-policy, pool-degraded]
