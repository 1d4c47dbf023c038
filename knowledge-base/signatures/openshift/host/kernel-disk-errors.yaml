format: 1
id: kernel-disk-errors
title: Reads or writes fail on the disk {{ device }}
summary: The kernel reports I/O errors on a disk
class: environment
severity: warning
product: openshift
match:
  - log: 'regex:(?:I/O|critical medium|critical target|timeout) error, dev (?P<device>\w+), sector'
    unit: kernel
    count: 5
    # Empty drives and images fail whenever something probes them.
    where: "!device.matches('^(sr|fd|loop|nbd)')"
info_if: log.isOldInDmesg()
latent: true
cause: The kernel logged {{ log.count }} failed requests. The disk is failing, a path to it is down, or it was detached while in use.
workaround:
  text: Find out what the disk is used for, and check the disk in the hypervisor, the cloud or the storage array.
  commands: oc debug node/{{ log.node.name }} -- chroot /host lsblk
