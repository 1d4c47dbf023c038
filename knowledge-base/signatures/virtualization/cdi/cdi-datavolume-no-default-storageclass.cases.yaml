format: 1
cases:
  - name: no default
    expect: match
    origin: constructed
    objects:
      - kind: DataVolume.cdi.kubevirt.io
        name: vms/rhel9
        status:
          phase: Pending
          conditions:
            - type: Bound
              status: 'False'
              message: PVC spec is missing accessMode and no storageClass to choose profile
              lastTransitionTime: 50m ago
      - kind: StorageClass.storage.k8s.io
        name: fast
  - name: a default has been set since
    expect: silent
    origin: constructed
    objects:
      - kind: DataVolume.cdi.kubevirt.io
        name: vms/rhel9
        status:
          phase: Pending
          conditions:
            - type: Bound
              status: 'False'
              message: PVC spec is missing accessMode and no storageClass to choose profile
              lastTransitionTime: 50m ago
      - kind: StorageClass.storage.k8s.io
        name: fast
        metadata:
          annotations:
            storageclass.kubevirt.io/is-default-virt-class: 'true'
