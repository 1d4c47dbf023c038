format: 1
id: kernel-out-of-memory
title: The node ran out of memory, and the kernel killed {{ victim }}
summary: A node ran out of memory
class: environment
severity: warning
product: openshift
match:
  # A container that passes its own limit is logged as "Memory cgroup out of memory".
  - log: "Out of memory: Killed process <_> (<victim...>) total-vm"
    unit: kernel
info_if: log.isOldInDmesg()
cause: The whole node ran out of memory before the kubelet could evict a pod. The process that was killed may not be the one that used the memory.
workaround:
  text: Set memory limits on the largest pods on the node, and check that enough memory is reserved for the system.
  commands: oc describe node {{ log.node.name }}
