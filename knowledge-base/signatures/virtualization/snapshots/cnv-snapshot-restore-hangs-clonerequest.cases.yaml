format: 1
cases:
  - name: a cloned disk
    expect: match
    origin: constructed
    objects:
      - kind: VirtualMachineRestore.snapshot.kubevirt.io
        name: vms/undo
        metadata:
          creationTimestamp: 3h ago
        spec:
          virtualMachineSnapshotName: nightly
        status:
          complete: false
      - kind: VirtualMachineSnapshotContent.snapshot.kubevirt.io
        name: vms/content-1
        spec:
          virtualMachineSnapshotName: nightly
          volumeBackups:
            - persistentVolumeClaim:
                metadata:
                  annotations:
                    k8s.io/CloneRequest: images/rhel9
    operators:
      openshift-cnv/kubevirt-hyperconverged-operator: 4.12.2
  - name: an ordinary disk
    expect: silent
    origin: constructed
    objects:
      - kind: VirtualMachineRestore.snapshot.kubevirt.io
        name: vms/undo
        metadata:
          creationTimestamp: 3h ago
        spec:
          virtualMachineSnapshotName: nightly
        status:
          complete: false
      - kind: VirtualMachineSnapshotContent.snapshot.kubevirt.io
        name: vms/content-1
        spec:
          virtualMachineSnapshotName: nightly
          volumeBackups:
            - persistentVolumeClaim:
                metadata:
                  annotations:
                    team: db
    operators:
      openshift-cnv/kubevirt-hyperconverged-operator: 4.12.2
