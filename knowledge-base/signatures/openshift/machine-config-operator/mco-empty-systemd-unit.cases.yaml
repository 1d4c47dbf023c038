format: 1
cases:
  - name: the empty unit does not exist
    expect: match
    origin: constructed
    version: '4.18.11'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "error enabling units: Failed to enable unit: Unit file backup-agent.service
                does not exist."'
              lastTransitionTime: 40m ago
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-units
        spec: {config: {systemd: {units: [{name: backup-agent.service, enabled: true, contents: ''}]}}}
    mentions: [backup-agent.service, 99-worker-units]
    also: [pool-degraded, update-risk-exposure]
  - name: the empty unit is one that the OS ships
    expect: silent
    origin: constructed
    version: '4.18.11'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: NodeDegraded
              status: 'True'
              reason: 1 nodes are reporting degraded status on sync
              message: 'Node worker-1 is reporting: "error enabling units: Failed to enable unit: Unit file backup-agent.service
                does not exist."'
              lastTransitionTime: 40m ago
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-units
        spec: {config: {systemd: {units: [{name: iscsid.service, enabled: true}]}}}
    also: [pool-degraded, update-risk-exposure]
