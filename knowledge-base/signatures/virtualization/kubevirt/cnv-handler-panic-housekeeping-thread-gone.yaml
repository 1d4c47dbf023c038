format: 1
id: cnv-handler-panic-housekeeping-thread-gone
title: virt-handler panics when a thread of a virtual machine with an isolated emulator thread ends
class: bug
severity: warning
product: virtualization
# KubeVirt 0.58 is in 4.12, 1.1 in 4.15, 1.3 in 4.17 and 1.4 in 4.18.
affected: ">=4.12 <4.18"
fixed_in: "4.18.0 inferred"
merged:
  - {branch: "4.15"}
  - {branch: "4.16"}
  - {branch: "4.17"}
match:
  - panic: [nil pointer dereference, .configureHousekeepingCgroup]
    pod: virt-handler-*
    where: self.stack.crashingFrame().contains('configureHousekeepingCgroup')
critical_if: panic.pod.containerStatuses().exists(c, c.isCrashLooping())
cause: >-
  For a virtual machine with dedicated CPUs and isolateEmulatorThread, virt-handler lists the threads and then looks up each
  one. If a thread has ended in between, it reads a process that no longer exists and crashes.
workaround:
  text: Update OpenShift Virtualization. Only virtual machines that set isolateEmulatorThread are affected.
  commands: oc logs {{ panic.pod.name }} -n {{ panic.namespace }} -c virt-handler --previous
  untested: true
fix: >-
  The fix was also merged in December 2024 into the branches of KubeVirt that 4.15, 4.16 and 4.17 use. It is not known which of
  their releases have it.
refs: https://github.com/kubevirt/kubevirt/commit/0329c8607656e1bfc64f9bcd8ad52d0edc3c1067
source:
  wording: kubevirt/kubevirt@6a4481910c:pkg/virt-handler/vm.go
  introduced_by: kubevirt/kubevirt@209770aa15
  fixed_by:
    - kubevirt/kubevirt@fc7ffd0a7d
    - kubevirt/kubevirt@a4d987dbfe
    - kubevirt/kubevirt@0329c86076
    - kubevirt/kubevirt@910497b307
    - kubevirt/kubevirt@063a360f3a
  unchecked: The code reached the branch of 4.12 in February 2023, and no source says which release of 4.12 first had it.
