format: 1
id: registry-two-storage-types
title: The image registry is configured with more than one type of storage
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: image-registry
    condition: [Degraded=True, Available=False, Progressing=True]
    says: exactly one storage type should be configured at the same time
    where: '!message.contains(''got 0'')'
cause: spec.storage has several storage types. Usually the old one was not removed when a new one was added.
workaround:
  text: Keep only the storage type that you want under spec.storage.
  commands:
    - oc get configs.imageregistry.operator.openshift.io cluster -o yaml
refs:
  - https://github.com/openshift/hypershift/pull/187
