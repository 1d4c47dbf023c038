format: 1
id: cnv-snapshot-restore-hangs-clonerequest
title: VM restore {{ restore.name }} hangs because of clone annotations in its snapshot
summary: A VM restore hangs because of clone annotations in its snapshot
class: bug
severity: warning
confidence: possible
product: virtualization
# KubeVirt 0.49 is in 4.10, 0.53 in 4.11 and 0.58 in 4.12.
fixed_in: ["4.12.0 inferred"]
merged:
  - {branch: "4.10"}
  - {branch: "4.11"}
match:
  - object: VirtualMachineRestore.snapshot.kubevirt.io
    as: restore
    where: '!self.status.complete && !(age(self.metadata.creationTimestamp) < duration(''10m''))'
  - object: VirtualMachineSnapshotContent.snapshot.kubevirt.io
    as: content
    namespace: '{{ restore.namespace }}'
    where: >-
      self.spec.virtualMachineSnapshotName == restore.spec.virtualMachineSnapshotName && self.spec.volumeBackups.exists(b,
      entries(b.persistentVolumeClaim.metadata.annotations).exists(a, a.key.lowerAscii() == 'k8s.io/clonerequest'))
cause: >-
  The disk was created by cloning, and the snapshot kept its k8s.io/CloneRequest annotation. Without the fix, the restored PVC
  inherits it and the restore waits forever. The restore may also be waiting for something else, such as a VM that is still
  running.
workaround:
  text: >-
    Remove that annotation from the VirtualMachineSnapshotContent. Delete the restore-* DataVolumes and PVCs that nothing uses.
    Then start a new restore.
  commands: oc get virtualmachinesnapshotcontent {{ content.name }} -n {{ content.namespace }} -o yaml
refs:
  - BZ-2070366
  - https://github.com/openshift/openshift-docs/blob/00cd375681f1e699e122e4911c4accc159d5c23f/virt/virt-4-12-release-notes.adoc
source:
  wording: kubevirt/kubevirt@458d2040da:pkg/virt-controller/watch/snapshot/restore.go
  fixed_by:
    - kubevirt/kubevirt@3a2fdf72c8
    - kubevirt/kubevirt@b2b67cb4e5
    - kubevirt/kubevirt@6e1e0de7a3
  unchecked: >-
    The linked draft of the 4.12 release notes still lists the problem, although the KubeVirt of 4.12 has the fix.
