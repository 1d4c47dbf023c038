format: 1
cases:
  - name: two defaults
    expect: match
    origin: constructed
    objects:
      - &fast {kind: StorageClass.storage.k8s.io, name: fast, annotations: &default {storageclass.kubernetes.io/is-default-class: "true"}}
      - {kind: StorageClass.storage.k8s.io, name: slow, annotations: *default}
  - name: one default
    expect: silent
    origin: constructed
    objects: [*fast, {kind: StorageClass.storage.k8s.io, name: slow}]
