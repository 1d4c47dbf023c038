format: 1
id: cdi-datavolume-no-default-storageclass
title: DataVolumes are waiting because there is no default StorageClass
class: misconfiguration
severity: warning
product: virtualization
match:
  - any:
      - object: DataVolume.cdi.kubevirt.io
        says: missing accessMode and no storageClass to choose profile
        where: self.status.phase != 'Succeeded'
      - event: missing accessMode and no storageClass to choose profile
        kind: DataVolume
        where: self.object.status.phase != 'Succeeded'
  - where: >-
      !list('StorageClass.storage.k8s.io').gatheredOnly().exists(c, c.annotations['storageclass.kubernetes.io/is-default-class']
      == 'true' || c.annotations['storageclass.kubevirt.io/is-default-virt-class'] == 'true')
group_by: cluster
cause: >-
  The DataVolume does not specify a StorageClass, and none is marked as the default for the cluster or for virtualization.
workaround:
  text: Specify a StorageClass in the DataVolume, or mark one as the default.
  commands:
    - oc get storageclasses
    - oc get storageclass CLASS -o yaml > storageclass-CLASS.yaml
    - >-
      oc patch storageclass CLASS -p '{"metadata":
      {"annotations":{"storageclass.kubernetes.io/is-default-class":"true"}}}'
  fill_in: CLASS
  risk: Every PersistentVolumeClaim that does not specify a StorageClass will use this one.
refs:
  - https://github.com/kubevirt/monitoring/blob/main/docs/runbooks/CDINoDefaultStorageClass.md
