format: 1
cases:
  - name: etcd refuses it
    expect: match
    origin: constructed
    version: '4.17.9'
    objects:
      - kind: MachineConfigPool.machineconfiguration.openshift.io
        name: worker
        status:
          conditions:
            - type: RenderDegraded
              status: 'True'
              message: 'Failed to render configuration for pool worker: etcdserver: request is too large'
              lastTransitionTime: 2h ago
    also: pool-degraded
  - name: the controller says so itself
    expect: match
    origin: constructed
    version: '4.22.0'
    logs:
      openshift-machine-config-operator/machine-config-controller-6c9d7f5b84-t2w8x/machine-config-controller: |
        [20m ago x19] E0601 11:40:00.5 1 render_controller.go:460] Error syncing Generated MCFG: rendered MachineConfig rendered-worker-5b1f0c7e9a2d4c68b3e7f1a09d8c2e45 is too large (1730112 bytes, max 1572864 bytes)
    also: update-risk-exposure
  - name: another object is too large
    expect: silent
    origin: constructed
    version: '4.17.9'
    logs:
      shop/sync-0/sync: |
        cannot save ConfigMap: etcdserver: request is too large
