format: 1
cases:
  - name: the provisioner fails
    expect: match
    origin: constructed
    objects:
      - &claim {kind: PersistentVolumeClaim, name: shop/data, spec: {storageClassName: fast}, status: {phase: Pending}}
      - {kind: StorageClass.storage.k8s.io, name: fast, provisioner: csi.example.com}
    events: [{about: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, message: the pool is full}]
    mentions: the pool is full
  - name: it waits for its first pod
    expect: silent
    origin: constructed
    objects: [*claim, {kind: StorageClass.storage.k8s.io, name: fast, volumeBindingMode: WaitForFirstConsumer}]
