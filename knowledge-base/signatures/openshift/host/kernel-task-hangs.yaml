format: 1
id: kernel-task-hangs
title: Processes on the node hang in the kernel
class: environment
severity: warning
product: openshift
match:
  - log: "INFO: task <...> blocked for more than <_> seconds"
    unit: kernel
info_if: log.isOldInDmesg()
cause: A process waited for minutes and could not be interrupted. Usually it is waiting for a disk or an NFS server that does not respond.
workaround:
  text: The call trace after that log line shows the filesystem or driver. Check the storage behind it.
  commands: oc debug node/{{ log.node.name }} -- chroot /host dmesg -T
