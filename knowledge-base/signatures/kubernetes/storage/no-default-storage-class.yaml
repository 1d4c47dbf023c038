format: 1
id: no-default-storage-class
title: PersistentVolumeClaims have no StorageClass, and the cluster has no default
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: PersistentVolumeClaim
    as: claim
    where: self.status.phase == 'Pending' && !has(self.spec.storageClassName) && !has(self.spec.volumeName)
  - where: "!list('StorageClass.storage.k8s.io').exists(c, c.annotations['storageclass.kubernetes.io/is-default-class'] == 'true')"
group_by: cluster
since: claim.metadata.creationTimestamp
during: install
show: [claim.events().last(), claim.status.phase]
cause: Without a default StorageClass, such a PVC stays Pending until someone creates a PersistentVolume for it manually.
workaround:
  text: Annotate one StorageClass with storageclass.kubernetes.io/is-default-class=true, or set storageClassName in the PVC.
  commands: oc get storageclasses
