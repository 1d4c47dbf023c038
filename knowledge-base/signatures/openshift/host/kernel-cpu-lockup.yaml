format: 1
id: kernel-cpu-lockup
title: A CPU of the node was stuck in the kernel
class: environment
severity: warning
product: openshift
match:
  - log: ["BUG: soft lockup - CPU#", Watchdog detected hard LOCKUP on cpu, self-detected stall on CPU]
    unit: kernel
info_if: log.isOldInDmesg()
cause: >-
  For many seconds the CPU ran nothing else, so probes and heartbeats can time out. On a virtual machine, the usual reason is
  that the host paused it or is overloaded. Otherwise it is a bug in the kernel or a driver.
workaround:
  text: Check the host for migrations, snapshots and CPU steal at that time. If there were none, send the call trace to support.
  commands: oc debug node/{{ log.node.name }} -- chroot /host dmesg -T
