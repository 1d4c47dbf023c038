format: 1
cases:
  - name: nothing maintains it
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.12.5'}
          history:
            - {version: '4.12.5', state: Partial, startedTime: 3h ago}
            - {version: '4.11.25', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Unable to apply 4.12.5: error during syncRequiredMachineConfigPools: [timed out waiting for the
                condition, pool worker has not progressed to latest configuration: controller version mismatch for 99-worker-generated-kubelet-1
                expected 4099f3c4 has 2b3eba74: all 3 nodes are at latest configuration, retrying]'
              lastTransitionTime: 2h ago
      - {kind: MachineConfig.machineconfiguration.openshift.io, name: 99-worker-generated-kubelet-1}
    mentions: 99-worker-generated-kubelet-1
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: a KubeletConfig maintains it
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.12.5'}
          history:
            - {version: '4.12.5', state: Partial, startedTime: 3h ago}
            - {version: '4.11.25', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Unable to apply 4.12.5: error during syncRequiredMachineConfigPools: [timed out waiting for the
                condition, pool worker has not progressed to latest configuration: controller version mismatch for 99-worker-generated-kubelet-1
                expected 4099f3c4 has 2b3eba74: all 3 nodes are at latest configuration, retrying]'
              lastTransitionTime: 2h ago
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        metadata: {finalizers: [99-worker-generated-kubelet-1]}
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: a KubeletConfig owns it
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.12.5'}
          history:
            - {version: '4.12.5', state: Partial, startedTime: 3h ago}
            - {version: '4.11.25', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Unable to apply 4.12.5: error during syncRequiredMachineConfigPools: [timed out waiting for the
                condition, pool worker has not progressed to latest configuration: controller version mismatch for 99-worker-generated-kubelet-1
                expected 4099f3c4 has 2b3eba74: all 3 nodes are at latest configuration, retrying]'
              lastTransitionTime: 2h ago
      - {kind: KubeletConfig.machineconfiguration.openshift.io, name: max-pods}
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: 99-worker-generated-kubelet-1
        owner: KubeletConfig.machineconfiguration.openshift.io/max-pods
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: a rendered config lags, as in every update
    expect: silent
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired: {version: '4.12.5'}
          history:
            - {version: '4.12.5', state: Partial, startedTime: 3h ago}
            - {version: '4.11.25', state: Completed, startedTime: 331d ago, completionTime: 330d ago}
      - kind: ClusterOperator.config.openshift.io
        name: machine-config
        status:
          conditions:
            - type: Degraded
              status: 'True'
              message: 'Unable to apply 4.12.5: error during syncRequiredMachineConfigPools: [timed out waiting for the
                condition, pool worker has not progressed to latest configuration: controller version mismatch for rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45
                expected 4099f3c4 has 2b3eba74: all 3 nodes are at latest configuration, retrying]'
              lastTransitionTime: 2h ago
    also: [operator-unavailable-or-degraded, update-risk-exposure]
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      controller version mismatch for 99-worker-generated-kubelet-1 expected 4099f3c4 has 2b3eba74
  - name: a ticket with only the common wording
    expect: silent
    origin: constructed
    text: |
      controller version mismatch for rendered-master-5b1f0c7e expected 4099f3c4 has 2b3eba74
