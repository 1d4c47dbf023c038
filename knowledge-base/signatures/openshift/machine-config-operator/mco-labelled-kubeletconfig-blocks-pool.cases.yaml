format: 1
cases:
  - name: the generation is never reported
    expect: match
    origin: constructed
    version: 4.17.15
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: Degraded
              status: 'False'
              lastTransitionTime: 50m ago
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [4m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
    mentions: max-pods
    severity: warning
  - name: it blocks an update
    expect: match
    origin: constructed
    objects:
      - kind: ClusterVersion.config.openshift.io
        name: version
        status:
          desired:
            version: 4.17.15
          history:
            - version: 4.17.15
              state: Partial
              startedTime: 3h ago
            - version: 4.17.10
              state: Completed
              startedTime: 61d ago
              completionTime: 60d ago
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [4m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
    severity: critical
    also: update-risk-exposure
  - name: the controller no longer waits
    expect: match
    origin: constructed
    version: 4.17.15
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [90m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
        [2m ago] I0601 11:58:00.120 1 render_controller.go:530] Pool worker: now targeting: rendered-worker-5f2c
    severity: info
  - name: the generation was reported after all
    expect: silent
    origin: constructed
    version: 4.17.15
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
          observedGeneration: 1
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [4m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
  - name: the controller waits for something else
    expect: silent
    origin: constructed
    version: 4.17.15
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [4m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: ControllerConfig has not completed: completed(false) running(true) failing(false)
  - name: a release with the fix
    expect: silent
    origin: constructed
    version: 4.17.23
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [4m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
  - name: a release from before the bug
    expect: silent
    origin: constructed
    version: 4.17.11
    objects:
      - kind: KubeletConfig.machineconfiguration.openshift.io
        name: max-pods
        labels:
          machineconfiguration.openshift.io/role: worker
        status:
          conditions:
            - type: Success
              status: 'True'
              lastTransitionTime: 50m ago
    logs:
      openshift-machine-config-operator/machine-config-controller-6d9f7c5b8-x2k4p/machine-config-controller: |
        [4m ago x30] I0601 11:56:00.120 1 render_controller.go:380] Error syncing machineconfigpool worker: status for KubeletConfig max-pods is being reported for 0, expecting it for 1
