format: 1
id: whereabouts-reconciler-empty-namespace
title: The Whereabouts reconciler cannot release the addresses of deleted pods
class: bug
severity: warning
product: openshift
affected: ">=4.12.18 <4.19"
fixed_in: ["4.14.53 inferred", "4.15.52 inferred", "4.16.41 inferred", "4.17.29 inferred", "4.18.12 inferred", "4.19.0"]
match:
  - log: 'error retrieving resource lock /whereabouts: an empty namespace may not be set'
    namespace: openshift-multus
    pod: whereabouts-reconciler-*
group_by: cluster
cause: >-
  When a deleted pod has left an address behind, the reconciler needs a lease to release it. It requests the lease without a
  namespace, which always fails. The address stays allocated, and the error repeats in the log.
workaround:
  text: >-
    Update to a release with the fix. Until then, check that the IP pools do not run out of addresses.
  commands:
    - oc get ippools.whereabouts.cni.cncf.io -A -o yaml
  untested: true
refs:
  - OCPBUGS-53397
  - OCPBUGS-55270
  - OCPBUGS-55617
  - OCPBUGS-55618
  - OCPBUGS-55619
  - OCPBUGS-55620
  - https://github.com/openshift/whereabouts-cni/pull/353
  - https://github.com/openshift/whereabouts-cni/pull/362
source:
  wording:
    - openshift/whereabouts-cni@3dfb2d2c70:vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go
    - openshift/whereabouts-cni@3dfb2d2c70:vendor/k8s.io/client-go/rest/request.go
  introduced_by: openshift/whereabouts-cni@4dccb1dc4a
  fixed_by:
    - openshift/whereabouts-cni@69d4a2b6a0
    - openshift/whereabouts-cni@3dfb2d2c70
    - openshift/whereabouts-cni@df78f6433d
    - openshift/whereabouts-cni@467d84ad05
    - openshift/whereabouts-cni@cfa4f97550
    - openshift/whereabouts-cni@f95487b083
