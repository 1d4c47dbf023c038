format: 1
id: cnv-controller-panic-instancetype-removed
title: virt-controller panics on a virtual machine whose instance type or preference was removed
class: bug
severity: warning
product: virtualization
# KubeVirt 1.5 is in 4.19, 1.6 in 4.20, 1.7 in 4.21 and 1.8 in 4.22.
affected: ">=4.19 <4.22"
fixed_in: "4.22.0 inferred"
merged: [{branch: "4.19"}, {branch: "4.20"}, {branch: "4.21"}]
match:
  - panic: [nil pointer dereference, vm.patchVMRevision]
    pod: virt-controller-*
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  spec.instancetype or spec.preference was removed from a VirtualMachine, but its status still refers to a revision of
  it. When that machine is started, virt-controller writes to the missing field and crashes. While it is down, no
  virtual machine is started or migrated.
workaround:
  text: >-
    Find the VirtualMachine that has status.instancetypeRef without spec.instancetype, or status.preferenceRef without
    spec.preference, and put the field back. This is inferred from the fix.
  commands: oc get virtualmachines -A -o yaml
  untested: true
fix: Upstream KubeVirt has the fix in v1.6.4, v1.7.1 and the 1.5 branch.
refs: https://github.com/kubevirt/kubevirt/issues/16071
source:
  wording: kubevirt/kubevirt@522b44c0ce:pkg/virt-controller/watch/vm/vm.go
  introduced_by: kubevirt/kubevirt@50fa725a2b
  fixed_by:
    - kubevirt/kubevirt@e661fdf248
    - kubevirt/kubevirt@e0041ea20b
    - kubevirt/kubevirt@fdbf34d6d9
    - kubevirt/kubevirt@d90f3805e7
