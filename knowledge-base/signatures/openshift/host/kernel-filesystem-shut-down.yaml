format: 1
id: kernel-filesystem-shut-down
title: The kernel has shut down the filesystem on {{ device }}
summary: The kernel has shut down a filesystem
class: environment
severity: warning
product: openshift
match:
  - log:
      - 'regex:XFS \((?P<device>[\w-]+)\): .*(?:Shutting down filesystem|Filesystem has been shut down)'
      - 'regex:EXT4-fs \((?P<device>[\w-]+)\): Remounting filesystem read-only'
    unit: kernel
critical_if: isRootDevice(device)
# A volume is mounted afresh for its next pod. The root filesystem stays down until a reboot.
info_if: log.isOldInDmesg() && !isRootDevice(device)
risks_update: isRootDevice(device)
cause: >-
  After an I/O error or corruption, nothing can be written to the filesystem until it is mounted again. {{ isRootDevice(device)
  ? 'On RHCOS that partition is the root filesystem, which the kubelet and all containers use.' : 'If it is the volume of a pod,
  the volume may have been detached while it was in use.' }}
workaround:
  text: >-
    Read the kernel messages just before this one, and check the disk or the storage behind it. When the storage is healthy,
    restart the pod that uses the filesystem. If it is the root filesystem, restart the node.
  commands: oc debug node/{{ log.node.name }} -- chroot /host dmesg -T
