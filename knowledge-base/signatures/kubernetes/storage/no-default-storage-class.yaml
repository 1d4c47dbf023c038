format: 1
id: no-default-storage-class
title: Claims name no StorageClass, and the cluster has no default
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
cause: Without a default class, such a claim waits for somebody to make a volume for it by hand.
workaround:
  text: Annotate one class with storageclass.kubernetes.io/is-default-class=true, or name a class in the claim.
  commands: oc get storageclasses
