format: 1
id: storage-class-missing
title: PersistentVolumeClaims request StorageClass {{ class.name }}, which does not exist
summary: PersistentVolumeClaims request a StorageClass that does not exist
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: PersistentVolumeClaim
    as: claim
    where: self.status.phase == 'Pending' && size(self.spec.storageClassName) > 0 && !has(self.spec.volumeName)
  - let:
      class: ref('StorageClass.storage.k8s.io', '', claim.spec.storageClassName)
    where: >-
      !present(class) && (claim.lastWarning().message.contains('"' + class.name + '" not found')
      || lookup('StorageClass.storage.k8s.io', '', class.name) == null)
subjects: [class, claim]
group_by: "{{ class.name }}"
since: claim.metadata.creationTimestamp
show: [claim.spec.storageClassName, claim.lastWarning()]
cause: >-
  No volumes are provisioned for a StorageClass that does not exist.{{ has(list('StorageClass.storage.k8s.io').first()) ? ' The
  cluster has these StorageClasses: ' + string(list('StorageClass.storage.k8s.io').map(c, c.name)) + '.' : '' }}
workaround:
  text: >-
    Create the StorageClass, or recreate the PVC with a StorageClass that exists. The StorageClass of an existing PVC cannot be
    changed.
  commands: oc get storageclasses
