format: 1
id: cnv-rbd-without-rxbounce
title: VM disks of the RBD class {{ storageClass.name }} are mapped without rxbounce
summary: VM disks of an RBD class are mapped without rxbounce
class: misconfiguration
severity: warning
product: virtualization
match:
  - object:
      - VirtualMachineInstance.kubevirt.io
      - VirtualMachine.kubevirt.io
    as: vm
  - each: >-
      [vm.spec.volumes, vm.spec.template.spec.volumes].flatten().map(v, v.persistentVolumeClaim.claimName.orValue(v.dataVolume.name)).filter(n,
      has(n))
    as: disk
  - object: PersistentVolumeClaim
    as: claim
    namespace: '{{ vm.namespace }}'
    name: '{{ disk }}'
    where: self.spec.volumeMode == 'Block' && has(self.spec.storageClassName)
  - object: StorageClass.storage.k8s.io
    name: '{{ claim.spec.storageClassName }}'
    where: >-
      self.provisioner.endsWith('rbd.csi.ceph.com') && !self.parameters.mapOptions.orValue('').contains('rxbounce')
info_if: "!vm.hasWord('hyperv') && !vm.hasWord('windows')"
latent: true
group_by: '{{ storageClass.name }}'
subjects:
  - storageClass
  - vm
cause: >-
  Without a bounce buffer, the I/O of Windows guests leads to CRC errors and retransmissions. {{ vm.hasWord('hyperv') || vm.hasWord('windows') ? string(vm) + ' is set up for Windows.' : 'These guests show no sign of running Windows.' }}
workaround:
  text: >-
    Put VM disks on a StorageClass with mapOptions krbd:rxbounce, such as ocs-storagecluster-ceph-rbd-virtualization. Existing
    PVCs keep their old options.
  commands: oc get storageclass {{ storageClass.name }} -o yaml
refs:
  - https://github.com/kubevirt/monitoring/blob/main/docs/runbooks/VMStorageClassWarning.md
