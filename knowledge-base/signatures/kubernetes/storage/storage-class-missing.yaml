format: 1
id: storage-class-missing
title: Claims ask for StorageClass {{ class.name }}, which does not exist
summary: Claims ask for a StorageClass that does not exist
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
  Nothing provisions volumes for that name.{{ has(list('StorageClass.storage.k8s.io').first())
  ? ' The cluster has ' + string(list('StorageClass.storage.k8s.io').map(c, c.name)) + '.' : '' }}
workaround:
  text: Create the class, or make the claim again with one that exists. A claim's class cannot be changed.
  commands: oc get storageclasses
