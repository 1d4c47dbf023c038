format: 1
id: node-os-update-failed
title: The operating system of a node could not be updated
class: environment
severity: warning
product: openshift
match:
  - any:
      - log: "Txn <_> on /org/projectatomic/rpmostree1/<_> failed: <why...>"
        unit: rpm-ostreed
      - log: ["error: Installing kernel: <why...>", "error: Finalizing deployment: <why...>"]
        unit: ostree-finalize-staged
# The daemon tries again, and a node that has its configuration has got past it.
info_if: present(log.node) && !log.node.awaitsConfig() && !log.node.hasConfigError()
cause: "The node stays on its old image, and its MachineConfigPool cannot finish updating. The error is: {{ why }}"
workaround:
  text: Fix the error. If it is about disk space, check /boot first.
  commands: oc debug node/{{ log.node.name }} -- chroot /host df -h /boot /sysroot
