format: 1
id: mco-kernel-argument-already-gone
title: A node cannot be updated because the kernel argument {{ argument }} was already removed
summary: A node cannot be updated because a kernel argument was already removed
class: bug
severity: warning
product: openshift
affected: ">=4.2 <4.22"
fixed_in: ["4.18.44 inferred", "4.19.33 inferred", "4.20.24 inferred", "4.21.17 inferred", "4.22.0 inferred"]
match:
  - object: Node
    # It says "karg" when the key is still there, with another value.
    says: 'regex:(?s)error running rpm-ostree kargs .*--delete=.*No (?:key|karg) ''(?P<argument>[^'']+)'' found'
    where: self.hasConfigError()
group_by: cluster
critical_if: has(cluster.updatingTo)
cause: >-
  The daemon deletes every kernel argument of the old configuration before it adds those of the new one. {{ argument }} is in
  the old configuration but no longer on the node, so rpm-ostree fails every time.
workaround:
  text: >-
    Compare the node's kernel arguments with those of its current rendered MachineConfig. Adding the missing argument back on
    the node should let the daemon continue. This is inferred from the fix, which skips missing arguments.
  commands:
    - oc debug node/{{ self.name }} -- chroot /host cat /proc/cmdline
    - oc get machineconfig {{ self.configNote('currentConfig') }} -o jsonpath='{.spec.kernelArguments}'
  untested: true
refs:
  - OCPBUGS-75894
  - OCPBUGS-85124
  - OCPBUGS-86037
  - OCPBUGS-86134
  - OCPBUGS-86575
  - OCPBUGS-86695
  - https://github.com/openshift/machine-config-operator/pull/6007
  - https://github.com/openshift/machine-config-operator/pull/6058
  - https://github.com/openshift/machine-config-operator/pull/6063
  - https://github.com/openshift/machine-config-operator/pull/6088
  - https://github.com/openshift/machine-config-operator/pull/6102
source:
  wording:
    - openshift/machine-config-operator@6ff546c6bf:pkg/daemon/update.go
    - ostreedev/ostree@4620465511:src/libostree/ostree-kernel-args.c
  introduced_by: openshift/machine-config-operator@d4ace1c344
  fixed_by:
    - openshift/machine-config-operator@6ff546c6bf
    - openshift/machine-config-operator@0e0d3ab935
    - openshift/machine-config-operator@fbb572bf57
    - openshift/machine-config-operator@7217c9a97f
    - openshift/machine-config-operator@cfdb3056fd
  unchecked: Before 4.7 the daemon reports only the exit status of rpm-ostree, so the bug cannot be recognised there.
