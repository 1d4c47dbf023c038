format: 1
cases:
  - name: the class of another platform
    expect: match
    origin: constructed
    objects:
      - &claim {kind: PersistentVolumeClaim, name: shop/data, spec: {storageClassName: gp2}, status: {phase: Pending}}
      - {kind: StorageClass.storage.k8s.io, name: thin-csi}
    mentions: "The cluster has these StorageClasses: thin-csi"
    also: claim-not-bound
  - name: the class exists
    expect: silent
    origin: constructed
    objects: [*claim, {kind: StorageClass.storage.k8s.io, name: gp2}]
    also: claim-not-bound
  - name: classes were not gathered
    expect: undetermined
    origin: constructed
    objects: [*claim]
    also: claim-not-bound
