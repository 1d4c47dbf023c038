format: 1
id: noise-ingress-clientca-finalizer
title: The ingress operator tried to add a finalizer to a controller being deleted
class: noise
severity: info
product: openshift
match:
  - log: no new finalizers can be added if the object is being deleted<...>finalizer-clientca-configmap
    namespace: openshift-ingress-operator
    pod: ingress-operator*
group_by: cluster
cause: >-
  The client CA controller goes on asking for its finalizer while the IngressController is removed. The errors end
  with the deletion.
refs:
  - OCPBUGS-14994
  - https://github.com/openshift/cluster-ingress-operator/pull/948
