format: 1
cases:
  - name: a tech-preview installation
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: 4.17.0-0.nightly-2024-07-30-031402}
          history: [{version: 4.17.0-0.nightly-2024-07-30-031402, state: Partial, startedTime: 3h ago}]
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
    also: pool-degraded
  - name: an installation without the policy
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
    listed: ClusterImagePolicy.config.openshift.io
    also: [mco-rendered-config-missing, pool-degraded]
