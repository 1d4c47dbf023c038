format: 1
families:
  - id: vm-disk-not-shared
    wordings:
      - 'cannot migrate VMI: PVC <_> is not shared'
    means: The virtual machine cannot be live migrated, because one of its disks is not ReadWriteMany.
    causes:
      - The disk was created as ReadWriteOnce, or its storage supports only that mode.
    check: Move the disk to ReadWriteMany storage, or plan to shut the virtual machine down when its node is drained.
    commands:
      - oc get virtualmachineinstances -A -o wide
      - oc get pvc -n {{ ns }}
    source: kubevirt/kubevirt:pkg/virt-handler/vm.go
    examples:
      - 'cannot migrate VMI: PVC disk-0 is not shared, live migration requires that all PVCs must be shared'

  - id: vm-network-not-migratable
    wordings:
      - cannot migrate VMI which does not use masquerade
    means: The virtual machine cannot be live migrated, because of the way that its interface is bound to the pod network.
    causes:
      - The interface uses bridge binding.
    check: Change the pod network interface to masquerade, and restart the virtual machine at a suitable time.
    commands:
      - oc get virtualmachineinstances -A -o wide
    source: kubevirt/kubevirt:pkg/network/vmispec/interface.go
    examples:
      - cannot migrate VMI which does not use masquerade

  - id: vm-migration-stuck
    wordings:
      - 'Aborting migration: stuck for'
    means: The live migration was stopped because the data left to copy did not shrink.
    causes:
      - The guest changes its memory faster than the network can copy it.
    check: Migrate when the guest is less busy, or allow more bandwidth or auto-converge in a MigrationPolicy.
    commands:
      - oc get virtualmachineinstancemigrations -A
    source: kubevirt/kubevirt:pkg/virt-launcher/virtwrap/live-migration-source.go
    examples:
      - 'Aborting migration: stuck for 151 seconds'

  - id: vm-paused-by-storage
    wordings:
      - VM Paused due to IO error
      - VM Paused due to not enough space on volume
    means: The virtual machine was paused because its disk could not be read or written.
    causes:
      - The volume, or the thin pool behind it, is full.
      - The node lost its connection to the storage.
    check: Check the free space and health of the storage behind the virtual machine's disk, and read the node's kernel log.
    commands:
      - oc get virtualmachineinstances -A -o wide
      - oc debug node/{{ node }} -- chroot /host dmesg -T --level=err,warn
    source: kubevirt/kubevirt:pkg/virt-launcher/notify-client/client.go
    examples:
      - 'VM Paused due to IO error at the volume: rootdisk'

  - id: vm-image-larger-than-claim
    wordings:
      - is larger than the reported available storage
      - A larger PVC is required
    means: The disk image's virtual size is larger than the usable space of the volume that it is imported to.
    causes:
      - The size was chosen from the compressed file, or leaves no space for the file system's overhead.
    check: Create the DataVolume again with a size above the image's virtual size.
    commands:
      - oc get datavolumes -A
    source: kubevirt/containerized-data-importer:pkg/image/qemu.go
    examples:
      - virtual image size 21474836480 is larger than the reported available storage 10737418240. A larger PVC is required

  - id: storage-profile-incomplete
    wordings:
      - no accessMode specified in StorageProfile
      - PVC spec is missing accessMode and no storageClass
    means: The DataVolume does not set an access mode, and CDI has no StorageProfile that supplies one.
    causes:
      - CDI does not know this provisioner, so its StorageProfile is empty.
      - The cluster has no default StorageClass.
    check: Set the StorageClass and accessModes in the DataVolume, or fill in claimPropertySets in the StorageProfile.
    commands:
      - oc get storageprofiles -o yaml
      - oc get storageclasses
    source: kubevirt/containerized-data-importer:pkg/controller/datavolume/util.go
    examples:
      - no accessMode specified in StorageProfile nfs

  - id: no-node-offers-kvm
    wordings: Insufficient devices.kubevirt.io/kvm
    means: Some nodes do not provide the KVM device. A node provides it only if it has /dev/kvm and runs virt-handler.
    causes:
      - Hardware virtualization is disabled in the firmware.
      - The nodes are virtual machines without nested virtualization.
      - virt-handler does not run on those nodes, as is usual on the control plane.
    check: Check which nodes list the device, and whether a worker has /dev/kvm.
    commands: oc describe nodes | grep -e '^Name' -e devices.kubevirt.io/kvm
    source: kubevirt/kubevirt:pkg/virtctl/guestfs/guestfs.go
    examples: '0/3 nodes are available: 3 Insufficient devices.kubevirt.io/kvm.'
