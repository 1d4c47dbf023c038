format: 1
cases:
  - name: a rotated CA is held back
    expect: match
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        spec:
          paused: true
          configuration: {name: rendered-worker-2c3d}
        status:
          configuration: {name: rendered-worker-0a1b}
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: rendered-worker-0a1b
        spec:
          config:
            storage:
              files:
              - path: /etc/kubernetes/kubelet-ca.crt
                contents: {source: 'data:,old'}
      - kind: MachineConfig.machineconfiguration.openshift.io
        name: rendered-worker-2c3d
        spec:
          config:
            storage:
              files:
              - path: /etc/kubernetes/kubelet-ca.crt
                contents: {source: 'data:,new'}
    severity: warning
    mentions: rotated kubelet CA
  - name: nothing is pending
    expect: silent
    origin: constructed
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        spec:
          paused: true
          configuration: {name: rendered-worker-0a1b}
        status:
          configuration: {name: rendered-worker-0a1b}
