format: 1
cases:
  - name: no class is the default
    expect: match
    origin: constructed
    objects:
      - &claim {kind: PersistentVolumeClaim, name: shop/data, spec: {}, status: {phase: Pending}}
      - {kind: StorageClass.storage.k8s.io, name: fast}
    also: claim-not-bound
  - name: one is
    expect: silent
    origin: constructed
    objects: [*claim, {kind: StorageClass.storage.k8s.io, name: fast, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}]
    also: claim-not-bound
