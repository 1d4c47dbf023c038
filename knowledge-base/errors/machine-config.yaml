format: 1
families:
  - id: os-image-not-booted
    wordings:
      - expected target osImageURL <...>
    means: The node is running a different OS image from the one in its MachineConfig.
    causes:
      - ostree could not finalize the update at shutdown, so the node booted its earlier system.
      - Someone rolled the node back, or rebased it manually.
    check: Read the log of ostree-finalize-staged on the node, and check that /boot has free space.
    commands:
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
      - oc adm node-logs {{ node }} -u ostree-finalize-staged --tail=50
      - oc debug node/{{ node }} -- chroot /host df -h /boot
    source: openshift/machine-config-operator:pkg/daemon/daemon.go
    examples:
      - 'unexpected on-disk state validating against rendered-worker-0a1b: expected target osImageURL "registry.example.com/os@sha256:0a1b", have "registry.example.com/os@sha256:2c3d"'

  - id: machine-config-unreconcilable
    wordings:
      - can't reconcile config <_> with
      - regex:ignition \w+ section contains changes
    means: A MachineConfig changes something that the machine config operator cannot change on an installed node.
    causes:
      - It changes disks, file systems, RAID, directories or links, which Ignition sets only at first boot.
    check: Find the newest MachineConfig of the pool, and revert the unsupported change.
    commands:
      - oc get machineconfigs --sort-by=.metadata.creationTimestamp
    source:
      - openshift/machine-config-operator:pkg/daemon/update.go
      - openshift/machine-config-operator:pkg/controller/common/reconcile.go
    examples:
      - 'can''t reconcile config rendered-worker-0a1b with rendered-worker-2c3d: ignition disks section contains changes'

  - id: machine-config-user-change
    wordings:
      - ignition passwd user section contains unsupported changes
    means: A MachineConfig changes users in an unsupported way. Only the SSH keys and password hash of the user core can be managed.
    causes:
      - It adds another user, or sets other fields of core.
      - It leaves core with no SSH key.
    check: Edit the MachineConfig so that passwd.users contains only core, with at least one SSH key.
    commands:
      - oc get machineconfigs --sort-by=.metadata.creationTimestamp
    source: openshift/machine-config-operator:pkg/controller/common/reconcile.go
    examples:
      - 'ignition passwd user section contains unsupported changes: non-core user'

  - id: fips-cannot-change
    wordings:
      - refusing to modify FIPS on a running cluster
    means: The FIPS setting of the MachineConfigs differs from that of the node, and FIPS mode can be chosen only at installation.
    causes:
      - A MachineConfig with fips set was added or deleted after the install.
    check: Set the fips field of the pool's MachineConfigs back to the value that the cluster was installed with.
    commands:
      - oc get machineconfigs -o custom-columns='name:.metadata.name,fips:.spec.fips'
    source: openshift/machine-config-operator:pkg/controller/common/reconcile.go
    examples:
      - detected change to FIPS flag; refusing to modify FIPS on a running cluster

  - id: node-in-two-pools
    wordings:
      - belongs to <_> custom roles
    means: The node's labels match more than one custom MachineConfigPool, so no pool manages it.
    causes:
      - The node has two role labels, each with its own pool.
      - The node selectors of two pools overlap.
    check: Change the node's labels or the pools' node selectors so that only one custom pool matches.
    commands:
      - oc get nodes --show-labels
      - oc get machineconfigpools -o yaml
    source: openshift/machine-config-operator:pkg/helpers/helpers.go
    examples:
      - node worker-0 belongs to 2 custom roles, cannot proceed with this Node

  - id: os-extension-unknown
    wordings:
      - invalid extensions found
    means: A MachineConfig requests an OS extension that this release does not offer.
    causes:
      - The extension is misspelled, or is the name of an RPM package.
      - It belongs to another release.
    check: Remove or correct the entry under spec.extensions in the MachineConfig.
    commands:
      - oc get machineconfigs -o custom-columns='name:.metadata.name,extensions:.spec.extensions'
    source: openshift/machine-config-operator:pkg/controller/common/helpers.go
    examples:
      - 'invalid extensions found: [htop]'

  - id: bootstrap-config-differs
    wordings:
      - bootstrap generated MC <_> does not match in-cluster MC
    means: The bootstrap machine and the cluster rendered different MachineConfigs, so the node booted with one that the cluster does not have.
    causes:
      - An install manifest, such as a proxy or kubelet setting, is read differently at bootstrap.
      - A setting was changed while the install ran.
    check: Read the difference between the two configurations in the node's machine-config-daemon log. Correct the install manifest that causes it.
    commands:
      - oc get machineconfigs --sort-by=.metadata.creationTimestamp
    source: openshift/machine-config-operator:pkg/daemon/daemon.go
    examples:
      - bootstrap generated MC rendered-master-0a1b does not match in-cluster MC generated by the controller

  - id: pool-selects-no-config
    wordings:
      - no MachineConfigs found matching selector
    means: The pool's machineConfigSelector matches no MachineConfig, so nothing can be rendered for it.
    causes:
      - A custom pool selects only its own role, and not the worker role.
    check: Make the pool's machineConfigSelector match both the worker role and its own role.
    commands:
      - oc get machineconfigpools -o yaml
    source: openshift/machine-config-operator:pkg/controller/render/render_controller.go
    examples:
      - no MachineConfigs found matching selector machineconfiguration.openshift.io/role=infra

  - id: config-selects-no-pool
    wordings:
      - could not find any MachineConfigPool set for
    means: The machineConfigPoolSelector of a KubeletConfig or ContainerRuntimeConfig matches no pool, so it is not applied.
    causes:
      - The selector uses a node label instead of a label of the pool.
      - The label was never added to the pool.
    check: Compare the machineConfigPoolSelector with the labels on the MachineConfigPools.
    commands:
      - oc get machineconfigpools --show-labels
      - oc get kubeletconfigs,containerruntimeconfigs -o yaml
    source: openshift/machine-config-operator:pkg/controller/kubelet-config/kubelet_config_controller.go
    examples:
      - could not find any MachineConfigPool set for KubeletConfig

  - id: kubelet-setting-reserved
    wordings:
      - 'KubeletConfiguration: <_> is not allowed to be set'
    means: A KubeletConfig sets a field that OpenShift manages itself, so the KubeletConfig is not applied.
    causes:
      - The settings were copied from a guide for another Kubernetes distribution.
    check: Remove the rejected field from the KubeletConfig.
    commands:
      - oc get kubeletconfigs -o yaml
    source: openshift/machine-config-operator:pkg/controller/kubelet-config/helpers.go
    examples:
      - 'KubeletConfiguration: cgroupDriver is not allowed to be set, but contains: cgroupfs'

  - id: systemd-unit-not-enabled
    wordings:
      - 'error enabling units:'
    means: systemctl could not enable a unit that a MachineConfig marks as enabled.
    causes:
      - The unit does not exist in this OS image, or its name is misspelled.
      - The unit is masked, or its file is invalid.
    check: Check that each unit that the MachineConfigs enable has contents or exists on the node.
    commands:
      - oc get machineconfigs --sort-by=.metadata.creationTimestamp
    source: openshift/machine-config-operator:pkg/daemon/update.go
    examples:
      - 'error enabling units: Failed to enable unit: Unit file backup.service does not exist.'

  - id: rpm-ostree-busy
    wordings:
      - 'error: Transaction in progress:'
    means: rpm-ostreed runs one transaction at a time, and an earlier one has not ended.
    causes:
      - An earlier rebase is still pulling the OS image, or hangs.
      - A person or another updater runs rpm-ostree on the node.
    check: Check with rpm-ostree status which transaction is running, and in the rpm-ostreed log whether it makes progress.
    commands:
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
      - oc adm node-logs {{ node }} -u rpm-ostreed --tail=100
    source: coreos/rpm-ostree:src/daemon/rpmostreed-sysroot.cxx
    examples:
      - 'error running rpm-ostree cleanup -p: error: Transaction in progress: rebase'

  - id: rpm-ostree-package-missing
    wordings:
      - 'error: Packages not found:'
    means: A package that is layered on the node's OS is in none of the enabled RPM repositories.
    causes:
      - A package was installed manually, and its repository is now disabled.
      - An extension's package is missing from the new release.
    check: List the node's layered packages with rpm-ostree status, and find out who added the missing one and whether it is still needed.
    commands:
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
    source: coreos/rpm-ostree:src/libpriv/rpmostree-core.cxx
    examples:
      - 'error running rpm-ostree rebase: error: Packages not found: open-vm-tools'

  - id: rpm-ostree-same-image
    wordings:
      - Old and new refs are equal
    means: rpm-ostree was asked to rebase to the OS image that it already has.
    causes:
      - An earlier attempt staged the image, and the update then stopped before the reboot.
      - The node was rebased manually.
    check: Compare the booted and staged images in rpm-ostree status with the osImageURL of the node's desired MachineConfig.
    commands:
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
    source: coreos/rpm-ostree:src/daemon/rpmostreed-transaction-types.cxx
    examples:
      - 'error running rpm-ostree rebase: error: Old and new refs are equal: ostree-unverified-registry:registry.example.com/os'

  - id: ostree-disk-reserve
    wordings:
      - regex:min-free-space-(?:percent|size) \S+ would be exceeded
    means: The node's root disk is too full for ostree to write the new OS image.
    causes:
      - Container images, logs or local data fill the disk.
    check: Free space on the node's root disk, or make the disk larger.
    commands:
      - oc debug node/{{ node }} -- chroot /host df -h /sysroot
    source: ostreedev/ostree:src/libostree/ostree-repo-commit.c
    examples:
      - 'error: Writing content object: min-free-space-percent ''3%'' would be exceeded, at least 4.1 kB requested'

  - id: boot-partition-full
    wordings:
      - 'Installing kernel: <...>No space left on device'
    means: The node's /boot partition has no space for the new kernel and initramfs.
    causes:
      - Earlier or pinned deployments keep their kernels in /boot.
      - Other files were put in /boot.
    check: Check the use of /boot and the deployments in rpm-ostree status. Do not delete kernel files manually.
    commands:
      - oc debug node/{{ node }} -- chroot /host df -h /boot
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
    source: ostreedev/ostree:src/libostree/ostree-sysroot-deploy.c
    examples:
      - 'error: Installing kernel: regfile copy: No space left on device'

  - id: ignition-hash-wrong
    wordings:
      - hash verification failed (calculated
    means: A file that Ignition fetched does not have the checksum that its configuration gives.
    causes:
      - The file was recreated, and the hash was not updated.
      - A proxy or web server sent another file.
    check: Compare the hash in the Ignition configuration with that of the file on the server.
    commands:
      - oc get machineconfigs --sort-by=.metadata.creationTimestamp
    source: coreos/ignition:internal/util/verification.go
    examples:
      - hash verification failed (calculated 0a1b but expected 2c3d)
