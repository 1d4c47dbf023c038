format: 1
id: csi-operator-profile-label-panic
title: A CSI driver operator crashes because of a label on its CSIDriver
class: bug
severity: warning
product: openshift
affected: ">=4.13 <4.20"
fixed_in: ["4.16.48 inferred", "4.17.39", "4.18.24 inferred", "4.19.11 inferred", "4.20.0 inferred"]
match:
  - panic: [assignment to entry in nil map, resourceapply.ApplyCSIDriver]
    namespace: openshift-cluster-csi-drivers
    # The operators of other drivers got the fix at other times.
    pod: [aws-ebs-csi-driver-operator-*, azure-disk-csi-driver-operator-*]
cause: >-
  The driver's CSIDriver was given the label security.openshift.io/csi-ephemeral-volume-profile. The operator tries to
  keep it by copying it into its own manifest, which has no labels, and panics.
workaround:
  text: >-
    Update to a fixed release. Until then, removing that label from the CSIDriver of this operator should stop the panic. This
    is inferred from the fix. Find out first who set it.
  commands: oc get csidrivers -L security.openshift.io/csi-ephemeral-volume-profile
  untested: true
refs:
  - OCPBUGS-60464
  - OCPBUGS-60595
  - OCPBUGS-60596
  - OCPBUGS-60597
  - OCPBUGS-60598
  - https://github.com/openshift/csi-operator/pull/422
source:
  wording: openshift/csi-operator@d358bee184:vendor/github.com/openshift/library-go/pkg/operator/resource/resourceapply/storage.go
  introduced_by: openshift/library-go@646d6d077a
  fixed_by:
    - openshift/csi-operator@c6d32229c4
    - openshift/csi-operator@e6ffce5ffc
    - openshift/csi-operator@d358bee184
    - openshift/csi-operator@578c85b24c
    - openshift/csi-operator@09241fd2f6
