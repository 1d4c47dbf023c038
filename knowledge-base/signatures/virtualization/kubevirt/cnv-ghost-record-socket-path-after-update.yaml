format: 1
id: cnv-ghost-record-socket-path-after-update
title: Operations on running virtual machines fail after the update to OpenShift Virtualization 4.18
class: bug
severity: critical
# A record left by an earlier pod of the same instance gives the same error.
confidence: likely
product: virtualization
affected: "4.18"
fixed_in: "4.18.17"
match:
  - log: can not add ghost record when entry already exists with differing socket file location
    pod: virt-handler-*
  - object: VirtualMachineInstance.kubevirt.io
    says: differing socket file location
    optional: true
subjects: "has(virtualMachineInstance) ? virtualMachineInstance : log.pod"
group_by: cluster
cause: >-
  virt-handler keeps a record of the socket of each running virtual machine. From 4.17.27 it writes the path without a doubled
  slash. Early releases of 4.18 still double it, treat it as a different socket, and refuse to connect.
workaround:
  text: >-
    Update OpenShift Virtualization to 4.18.17 or later. A disconnected cluster may need its mirror refreshed first.
  commands: oc get csv -n {{ log.namespace }}
refs: CNV-69894
source:
  wording: kubevirt/kubevirt@f4e9a37bd2:pkg/virt-handler/cache/cache.go
  introduced_by: kubevirt/kubevirt@07795d383a
  fixed_by: kubevirt/kubevirt@8d5ea940a2
  unchecked: >-
    The release notes give the error and the versions but no commit, so the commits are inferred from their diffs. The
    branches of 4.14 to 4.19 all took that change, so other updates may fail alike, but no source names their releases.
