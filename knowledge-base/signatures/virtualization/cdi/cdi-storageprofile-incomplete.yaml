format: 1
id: cdi-storageprofile-incomplete
title: DataVolumes get no PersistentVolumeClaim because StorageProfile {{ profile }} has no access mode
summary: DataVolumes get no PersistentVolumeClaim because their StorageProfile has no access mode
class: misconfiguration
severity: warning
product: virtualization
match:
  - any:
      - object: DataVolume.cdi.kubevirt.io
        says: &lacking
          - no accessMode specified in StorageProfile <profile>
          - cannot get access mode from StorageProfile <profile>
          # CDI before 1.61.1 has these two.
          - no accessMode defined DV nor on StorageProfile for <profile> StorageClass
          - no accessMode defined on StorageProfile for <profile> StorageClass
        where: self.status.phase != 'Succeeded'
      - event: *lacking
        kind: DataVolume
        where: self.object.status.phase != 'Succeeded'
group_by: '{{ profile }}'
cause: CDI has no defaults for this provisioner, and the DataVolume does not set an access mode.
workaround:
  text: >-
    In the StorageProfile, set the access modes and volume mode that the storage supports. The modes in the command are only an
    example.
  commands:
    - oc get storageprofile {{ profile }} -o yaml > storageprofile-{{ profile }}.yaml
    - >-
      oc patch storageprofile {{ profile }} --type=merge -p '{"spec": {"claimPropertySets": [{"accessModes":
      ["ReadWriteOnce"], "volumeMode": "Filesystem"}]}}'
  risk: New disks of this class get these modes, and a VM on a ReadWriteOnce disk cannot be live migrated.
refs:
  - https://github.com/kubevirt/monitoring/blob/main/docs/runbooks/CDIStorageProfilesIncomplete.md
