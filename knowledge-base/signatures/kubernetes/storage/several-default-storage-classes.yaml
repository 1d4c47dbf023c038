format: 1
id: several-default-storage-classes
title: More than one StorageClass is the default
class: misconfiguration
severity: info
product: kubernetes
latent: true
match:
  - let:
      defaults: list('StorageClass.storage.k8s.io').filter(c, c.annotations['storageclass.kubernetes.io/is-default-class'] == 'true')
    where: size(defaults) > 1
subjects: defaults
show: defaults
group_by: cluster
cause: >-
  Older releases reject a PersistentVolumeClaim that does not specify a StorageClass. Later releases use the newest default
  class.
workaround:
  text: Keep the annotation storageclass.kubernetes.io/is-default-class on only one StorageClass.
