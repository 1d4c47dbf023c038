format: 1
cases:
  - name: the old image booted
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.7.4'}
          history:
            - {version: '4.7.4', state: Partial, startedTime: 3h ago}
            - {version: '4.6.21', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
                expected target osImageURL \"registry.example.com/os@sha256:9be2\", have \"registry.example.com/os@sha256:1f0c\""'
              lastTransitionTime: 40m ago
    severity: critical
    mentions: node/worker-1
    also: pool-degraded
  - name: a file differs
    expect: silent
    origin: constructed
    version: '4.16.8'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "unexpected on-disk state validating against rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45:
                content mismatch for file \"/etc/chrony.conf\""'
              lastTransitionTime: 40m ago
    also: [mco-config-drift, pool-degraded]
