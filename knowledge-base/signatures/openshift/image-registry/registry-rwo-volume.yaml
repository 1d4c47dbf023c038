format: 1
id: registry-rwo-volume
title: The image registry's volume cannot be shared between its pods
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: image-registry
    condition: [Degraded=True, Available=False, Progressing=True]
    says:
      - access mode with more than one replica of the image registry
      - cannot use <_> access mode with <_> rollout strategy
cause: >-
  The PersistentVolumeClaim is ReadWriteOnce, but several replicas or a rolling update would run two pods at the same time. The
  operator does not apply such settings.
workaround:
  text: Set replicas to 1 and rolloutStrategy to Recreate, or move to ReadWriteMany storage.
  commands:
    - oc get configs.imageregistry.operator.openshift.io cluster -o yaml
  untested: true
refs:
  - >-
    https://github.com/openshift/cluster-image-registry-operator/blob/02bb5c2cd4d5f4d277cf987d6f65e58a732aefee/pkg/storage/pvc/pvc.go
