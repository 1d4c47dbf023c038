format: 1
cases:
  - name: the annotation error
    expect: match
    origin: constructed
    objects:
      - kind: Backup.velero.io
        name: openshift-adp/nightly
        status:
          phase: WaitingForPluginOperationsPartiallyFailed
      - kind: VolumeSnapshotContent.snapshot.storage.k8s.io
        name: snapcontent-1f3a
        status:
          error:
            message: >-
              failed to remove VolumeSnapshotBeingCreated annotation on the content snapcontent-1f3a: the object has
              been modified
    operators:
      openshift-adp/oadp-operator: 1.3.0
  - name: a real failure
    expect: silent
    origin: constructed
    objects:
      - kind: Backup.velero.io
        name: openshift-adp/nightly
        status:
          phase: WaitingForPluginOperationsPartiallyFailed
      - kind: VolumeSnapshotContent.snapshot.storage.k8s.io
        name: snapcontent-1f3a
        status:
          error:
            message: failed to take snapshot of the volume
    operators:
      openshift-adp/oadp-operator: 1.3.0
    also: custom-resource-failing
