format: 1
id: cnv-snapshot-restore-hangs-clonerequest
title: VM restore {{ restore.name }} hangs on clone annotations kept in its snapshot
summary: A VM restore hangs on clone annotations kept in its snapshot
class: bug
severity: warning
confidence: likely
product: virtualization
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
  The disk was made by cloning, and the snapshot kept its k8s.io/CloneRequest annotation. The restored claim inherits
  it and waits for ever. The 4.12 release notes list the problem.
workaround:
  text: >-
    Take that annotation out of the VirtualMachineSnapshotContent, delete the restore-* DataVolumes and claims that nothing
    uses, and start a new restore.
  commands: oc get virtualmachinesnapshotcontent {{ content.name }} -n {{ content.namespace }} -o yaml
refs:
  - BZ-2070366
  - https://github.com/openshift/openshift-docs/blob/00cd375681f1e699e122e4911c4accc159d5c23f/virt/virt-4-12-release-notes.adoc
