format: 1
id: cdi-datavolume-too-small
title: An imported image does not fit its DataVolume
class: misconfiguration
severity: warning
product: virtualization
match:
  - any:
      - object: DataVolume.cdi.kubevirt.io
        says: DataVolume too small to contain image
        where: self.status.phase != 'Succeeded'
      - log: regex:[Vv]irtual image size \d+ is larger than the reported available storage
        pod: importer-*
  - let:
      volume: >-
        has(dataVolume) ? dataVolume : ref('DataVolume.cdi.kubevirt.io', log.namespace, log.pod.name.extract('^importer-(.*)'))
group_by: '{{ volume.namespace }}/{{ volume.name }}'
subjects: >-
  [volume, log.pod, ref('Pod', volume.namespace, 'importer-' + volume.name)].filter(o, has(o) && (present(o) || o.name
  == log.pod.name))
cause: >-
  The virtual size of the image is more than the usable space of the volume. If an earlier attempt ran out of memory, its
  leftover files may be using that space.
workaround:
  text: Create the DataVolume again with a larger size.
  commands: oc get datavolumes,pvc -n {{ volume.namespace }}
refs:
  - https://github.com/kubevirt/containerized-data-importer/blob/main/pkg/image/qemu.go
