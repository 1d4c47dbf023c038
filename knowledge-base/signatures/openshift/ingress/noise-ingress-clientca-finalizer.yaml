format: 1
id: noise-ingress-clientca-finalizer
title: The ingress operator tried to add a finalizer to an IngressController that is being deleted
class: noise
severity: info
product: openshift
match:
  - log: no new finalizers can be added if the object is being deleted<...>finalizer-clientca-configmap
    namespace: openshift-ingress-operator
    pod: ingress-operator*
group_by: cluster
cause: >-
  The client CA controller keeps trying to add its finalizer while the IngressController is being deleted. The errors stop when
  the deletion finishes.
refs:
  - OCPBUGS-14994
  - https://github.com/openshift/cluster-ingress-operator/pull/948
